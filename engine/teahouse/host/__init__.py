"""A live table: who decides what, the moves that no person makes, and what each seat is sent."""
