"""Worker processes, for work that is long or may crash. Compiled code keeps Python's lock, so threads will not do."""
