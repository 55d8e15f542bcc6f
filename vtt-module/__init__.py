"""The JavaScript, packaged as `hotfoot.web`."""
