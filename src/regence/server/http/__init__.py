"""What every request passes through: security checks, rate limits and size limits."""
