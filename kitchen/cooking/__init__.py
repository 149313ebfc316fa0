"""What is on the stove: dishes, timers and alarms."""
