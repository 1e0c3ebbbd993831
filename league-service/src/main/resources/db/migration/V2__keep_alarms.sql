-- Damage met in the log. A restart does not read those records again.
create table alarm (
    kind    text not null,
    subject text not null,
    detail  text not null,
    number  bigint generated always as identity,
    primary key (kind, subject)
);
