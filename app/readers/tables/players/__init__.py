"""What a crosstable and a grid share: the columns about each player, the title above and the legend below."""
