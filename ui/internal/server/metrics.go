package server

import (
	"io"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const metricsPatience = 10 * time.Second

// A statusCollector reads the server afresh for each scrape.
type statusCollector struct{ *Server }

func (c statusCollector) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, out) }

func (c statusCollector) Collect(out chan<- prometheus.Metric) {
	send := func(kind prometheus.ValueType, name, help string, value int64) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("grille_"+name, help, nil, nil), kind, float64(value))
	}
	gauge := func(name, help string, value int) { send(prometheus.GaugeValue, name, help, int64(value)) }
	flag := func(name, help string, set bool) { gauge(name, help, map[bool]int{true: 1}[set]) }
	gauge("terminals", "Players' terminals.", len(c.present.list()))
	gauge("games", "Games that this server's players are at.", c.hall.Busy())
	gauge("engine_jobs_waiting", "Deals, hints and computer's moves that wait for their turn.", c.engines.Waiting())
	flag("database_ok", "1 if the database takes writes.", c.saving())
	flag("draining", "1 if this server is about to stop.", c.leaving())
	send(prometheus.CounterValue, "arrivals_total", "Terminals let in.", c.arrivals.Load())
	send(prometheus.CounterValue, "refusals_total", "Connections and terminals refused for a limit or a ban.", c.refusals.Load())
}

func (s *Server) saving() bool  { return s.config.Store.Trouble() == "" }
func (s *Server) leaving() bool { return s.draining.Load() != nil || s.serving.Err() != nil }

// ServeMetrics answers /metrics and /healthz until stop is called.
func (s *Server) ServeMetrics(listener net.Listener) (stop func()) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(statusCollector{s})
	all := prometheus.Gatherers{registry, prometheus.DefaultGatherer} // which has the figures of the process
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(all, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		switch {
		case s.leaving():
			http.Error(w, "draining", http.StatusServiceUnavailable)
		case !s.saving():
			http.Error(w, "not saving", http.StatusServiceUnavailable)
		default:
			_, _ = io.WriteString(w, "ok\n")
		}
	})
	web := &http.Server{Handler: routes, ReadTimeout: metricsPatience, WriteTimeout: metricsPatience}
	go func() { _ = web.Serve(listener) }() // it ends on Close
	return func() { _ = web.Close() }
}
