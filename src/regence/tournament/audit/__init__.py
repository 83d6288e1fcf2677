"""The audit log: what the officials did, stored as codes and worded when it is shown."""
