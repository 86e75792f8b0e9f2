"""Judge cases on a Dask cluster. Nothing outside this package imports Dask."""
