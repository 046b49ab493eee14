// Package courier carries mail between the desk and the club's servers, and keeps the site fresh.
package courier
