"""What every chapter of the rules uses. Nothing here offers an action in a phase's menu."""
