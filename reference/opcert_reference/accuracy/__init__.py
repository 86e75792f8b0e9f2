"""The accuracy rules. The pages in docs/accuracy/ derive them."""
