"""The web server: storage, seats and the HTTP interface."""
