"""What every kind of mahjong shares: the tiles, their groups, and shanten."""
