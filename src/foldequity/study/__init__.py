"""One hand against a range: `study` turns its `HandInputs` into a `HandStudy`."""
