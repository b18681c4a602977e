"""Kortbord: R-Eco and Garbage for people and bots."""
