"""The bundled backend plugins. They use only the public `opcert` package, as a third party would."""
