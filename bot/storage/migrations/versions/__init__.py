"""One file a schema version. A released file is never edited."""
