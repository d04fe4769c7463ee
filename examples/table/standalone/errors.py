"""The error of the export command."""


class ExportError(Exception):
    """Raised when the site cannot be written. Its message is a sentence for the user."""
