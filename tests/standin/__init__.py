"""A strict stand-in for Google Sheets and Drive: an HTTP server on loopback."""
