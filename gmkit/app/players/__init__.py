"""The players' server: the TV and the phones, from one Tornado process with no kernel."""
