"""Long runs and measurements. docs/performance.md gives their commands and current figures."""
