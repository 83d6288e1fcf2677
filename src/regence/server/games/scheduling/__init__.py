"""What happens when no player acts: deadlines, timers and the computer's moves."""
