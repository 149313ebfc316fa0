"""Tools for timers, alarms and reminders."""
