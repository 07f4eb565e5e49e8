-- Rows wait here until the relay hands them to the warehouse queue (ADR-0005).
CREATE TABLE outbox (id bigserial PRIMARY KEY, order_id bigint NOT NULL, delivered_at timestamptz);
