"""The server: tables, the protocol that reaches them, and the pages."""
