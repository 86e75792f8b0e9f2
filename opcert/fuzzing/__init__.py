"""`opcert.fuzz`: fresh cases for as long as there is time."""
