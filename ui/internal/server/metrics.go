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

type status struct {
	Terminals, Games, EnginesWaiting int
	Arrivals, Refusals               int64
	Saving, Draining                 bool
}

func (s *Server) status() status {
	return status{
		Terminals: len(s.present.list()), Games: s.hall.Busy(), EnginesWaiting: s.engines.Waiting(), Arrivals: s.arrivals.Load(), Refusals: s.refusals.Load(),
		Saving: s.config.Store.Trouble() == "", Draining: s.draining.Load() != nil || s.serving.Err() != nil,
	}
}

// A statusCollector takes one status for each scrape.
type statusCollector func() status

func (c statusCollector) Describe(out chan<- *prometheus.Desc) { prometheus.DescribeByCollect(c, out) }

func (c statusCollector) Collect(out chan<- prometheus.Metric) {
	send := func(kind prometheus.ValueType, name, help string, value int64) {
		out <- prometheus.MustNewConstMetric(prometheus.NewDesc("grille_"+name, help, nil, nil), kind, float64(value))
	}
	gauge := func(name, help string, value int) { send(prometheus.GaugeValue, name, help, int64(value)) }
	flag := func(name, help string, set bool) { gauge(name, help, map[bool]int{true: 1}[set]) }
	s := c()
	gauge("terminals", "Players' terminals.", s.Terminals)
	gauge("games", "Games that this server's players are at.", s.Games)
	gauge("engine_jobs_waiting", "Deals, hints and computer's moves that wait for their turn.", s.EnginesWaiting)
	flag("database_ok", "1 if the database takes writes.", s.Saving)
	flag("draining", "1 if this server is about to stop.", s.Draining)
	send(prometheus.CounterValue, "arrivals_total", "Terminals let in.", s.Arrivals)
	send(prometheus.CounterValue, "refusals_total", "Connections and terminals refused for a limit or a ban.", s.Refusals)
}

// ServeMetrics answers /metrics and /healthz until stop is called.
func (s *Server) ServeMetrics(listener net.Listener) (stop func()) {
	registry := prometheus.NewRegistry()
	registry.MustRegister(statusCollector(s.status))
	all := prometheus.Gatherers{registry, prometheus.DefaultGatherer} // which has the figures of the process
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(all, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		switch now := s.status(); {
		case now.Draining:
			http.Error(w, "draining", http.StatusServiceUnavailable)
		case !now.Saving:
			http.Error(w, "not saving", http.StatusServiceUnavailable)
		default:
			_, _ = io.WriteString(w, "ok\n")
		}
	})
	web := &http.Server{Handler: routes, ReadTimeout: metricsPatience, WriteTimeout: metricsPatience}
	go func() { _ = web.Serve(listener) }() // it ends on Close
	return func() { _ = web.Close() }
}
