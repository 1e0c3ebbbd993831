set local lock_timeout = 0;

-- Every batch locks a checkpoint by this name, so a replica that knows nothing of the read models can commit none.
alter table checkpoint rename column partition_name to name;

-- From here on nothing can be added that these would miss.
insert into pending_projection (club) select club from club_record where version = 1;
insert into pending_outcome
select id, table_id, outcome_version from game_progress where outcome_version > noted_version and table_id is not null;

-- The read models lead from an id to its club.
drop table listing;

alter table chapter rename to aggregate_record;
alter table aggregate_record rename column subject to aggregate;
alter index chapter_pkey rename to aggregate_record_pkey;

-- match_table has the noted version, which leaves game_progress to the games topic alone.
delete from game_progress where version = 0;
alter table game_progress drop column noted_version;
