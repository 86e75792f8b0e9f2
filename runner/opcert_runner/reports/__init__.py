"""Writers that present results to people and to CI servers."""
