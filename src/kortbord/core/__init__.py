"""What every game shares: checked play, views, records, chance and the compiler."""
