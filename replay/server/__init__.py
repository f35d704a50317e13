"""Playing in a browser: a server on this computer, and what it tells the page."""
