"""The seats at a session's boards, and what each may see, hear and type."""
