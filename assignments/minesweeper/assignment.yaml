# No test reads the hard level, and it is there to be played.
give: [levels/]
