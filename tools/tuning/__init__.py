"""Improves the veterans' weights and the appraisals by computer play."""
