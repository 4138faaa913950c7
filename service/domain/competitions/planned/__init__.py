"""Planned tournaments. Their course is a pure function of the plan, the draws, the rulings and the games' results."""
