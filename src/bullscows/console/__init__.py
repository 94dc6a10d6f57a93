"""The `bullscows` command: the only code that prints or parses arguments."""
