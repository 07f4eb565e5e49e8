CREATE TABLE invoices (id bigserial PRIMARY KEY, total_cents bigint NOT NULL, currency char(3) NOT NULL);
ALTER TABLE invoices ADD discount float;
