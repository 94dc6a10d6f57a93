"""JSON-RPC, and the JSON form of each result, which the console's --json shares."""
