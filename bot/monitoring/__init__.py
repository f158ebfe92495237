"""The health check and the Prometheus metrics. Both tell only what anyone in the channels could see."""
