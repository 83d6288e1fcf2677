"""Who plays whom: the Swiss system, round robins and team matches."""
