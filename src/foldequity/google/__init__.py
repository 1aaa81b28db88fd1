"""Publishing a document as a Google Sheet, and reading one back."""
