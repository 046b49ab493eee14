new LinkedViewer(find(document, ".viewer", HTMLElement)).open();
