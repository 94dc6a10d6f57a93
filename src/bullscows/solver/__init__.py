"""Long searches, with their limits, executors and checkpoints. Start reading at solve.py."""
