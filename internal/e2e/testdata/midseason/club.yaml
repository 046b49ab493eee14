mail: {address: desk@example.org, director: td@example.org}
