"""The protocol of docs/protocol.md, which lets a backend be a program in any language."""
