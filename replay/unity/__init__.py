"""A brain for a game in C#, such as one made in Unity."""
