"""The rules data and the sample scenarios, packaged as `hotfoot.tables`."""
