"""Tichu: four seats in two teams race to shed their cards."""
