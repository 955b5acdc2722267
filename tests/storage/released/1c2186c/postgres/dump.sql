--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: mantis_clubs; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_clubs;


--
-- Name: mantis_keys; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_keys;


--
-- Name: mantis_people; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_people;


--
-- Name: mantis_results; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_results;


--
-- Name: mantis_results_190510053; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_results_190510053;


--
-- Name: mantis_results_2; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_results_2;


--
-- Name: mantis_results_3; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_results_3;


--
-- Name: mantis_rooms; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA mantis_rooms;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: mantis_clubs; Owner: -
--

CREATE TABLE mantis_clubs.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: clubs; Type: TABLE; Schema: mantis_clubs; Owner: -
--

CREATE TABLE mantis_clubs.clubs (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    zone text COLLATE pg_catalog."C",
    salts json NOT NULL,
    former_names json NOT NULL,
    used bigint
);


--
-- Name: removed_clubs; Type: TABLE; Schema: mantis_clubs; Owner: -
--

CREATE TABLE mantis_clubs.removed_clubs (
    id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_keys; Owner: -
--

CREATE TABLE mantis_keys.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: notes; Type: TABLE; Schema: mantis_keys; Owner: -
--

CREATE TABLE mantis_keys.notes (
    name text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: analyses; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.analyses (
    game bigint NOT NULL,
    finishes json NOT NULL
);


--
-- Name: decisions; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.decisions (
    id bigint NOT NULL,
    game bigint NOT NULL,
    turn bigint NOT NULL,
    target bigint NOT NULL,
    best bigint NOT NULL,
    lead double precision NOT NULL,
    cost double precision NOT NULL,
    random_cost double precision NOT NULL,
    mistake text COLLATE pg_catalog."C"
);


--
-- Name: decisions_id_seq; Type: SEQUENCE; Schema: mantis_people; Owner: -
--

CREATE SEQUENCE mantis_people.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: decisions_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_people; Owner: -
--

ALTER SEQUENCE mantis_people.decisions_id_seq OWNED BY mantis_people.decisions.id;


--
-- Name: devices; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.devices (
    key_hash text NOT NULL COLLATE pg_catalog."C",
    person text NOT NULL COLLATE pg_catalog."C",
    turn bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.games (
    id bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    club bigint NOT NULL,
    played_on date NOT NULL,
    record json NOT NULL,
    seat bigint NOT NULL,
    bots json NOT NULL,
    moved_by json NOT NULL,
    asked_coach json NOT NULL,
    replay_from bigint
);


--
-- Name: games_id_seq; Type: SEQUENCE; Schema: mantis_people; Owner: -
--

CREATE SEQUENCE mantis_people.games_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: games_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_people; Owner: -
--

ALTER SEQUENCE mantis_people.games_id_seq OWNED BY mantis_people.games.id;


--
-- Name: memberships; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.memberships (
    person text NOT NULL COLLATE pg_catalog."C",
    club bigint NOT NULL
);


--
-- Name: people; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.people (
    id text NOT NULL COLLATE pg_catalog."C",
    name text COLLATE pg_catalog."C",
    salt text NOT NULL COLLATE pg_catalog."C",
    link_hash text COLLATE pg_catalog."C",
    exposed boolean DEFAULT false NOT NULL,
    used bigint
);


--
-- Name: solved_puzzles; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.solved_puzzles (
    person text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: tables_sat_at; Type: TABLE; Schema: mantis_people; Owner: -
--

CREATE TABLE mantis_people.tables_sat_at (
    person text NOT NULL COLLATE pg_catalog."C",
    uid text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: champions; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.champions (
    season_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.changes (
    id bigint NOT NULL,
    match_id bigint NOT NULL,
    what text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    at double precision NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.changes_id_seq OWNED BY mantis_results.changes.id;


--
-- Name: claims; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.claims (
    player_id bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C",
    after_match bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.entrants (
    evening_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id bigint,
    guest_name text COLLATE pg_catalog."C",
    phone text COLLATE pg_catalog."C",
    here boolean NOT NULL
);


--
-- Name: evenings; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.evenings (
    id bigint NOT NULL,
    uid text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    rounds bigint NOT NULL,
    begun bigint NOT NULL,
    day date NOT NULL,
    goal bigint,
    finished boolean NOT NULL
);


--
-- Name: evenings_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.evenings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: evenings_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.evenings_id_seq OWNED BY mantis_results.evenings.id;


--
-- Name: leavers; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.leavers (
    id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: leavers_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.leavers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: leavers_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.leavers_id_seq OWNED BY mantis_results.leavers.id;


--
-- Name: matches; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.matches (
    id bigint NOT NULL,
    played_on date NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    house_goal bigint,
    unrated text COLLATE pg_catalog."C",
    deleted boolean NOT NULL,
    edited boolean NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    source_changed text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: matches_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: matches_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.matches_id_seq OWNED BY mantis_results.matches.id;


--
-- Name: merges; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.merges (
    former_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: names; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.names (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    player_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.players (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: players_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: players_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.players_id_seq OWNED BY mantis_results.players.id;


--
-- Name: records; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.records (
    match_id bigint NOT NULL,
    record text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: seasons; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.seasons (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    since date NOT NULL,
    until date NOT NULL
);


--
-- Name: seasons_id_seq; Type: SEQUENCE; Schema: mantis_results; Owner: -
--

CREATE SEQUENCE mantis_results.seasons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: seasons_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results; Owner: -
--

ALTER SEQUENCE mantis_results.seasons_id_seq OWNED BY mantis_results.seasons.id;


--
-- Name: seats; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.seats (
    match_id bigint NOT NULL,
    seat bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id bigint,
    name text COLLATE pg_catalog."C",
    score bigint,
    won boolean NOT NULL,
    place bigint
);


--
-- Name: sittings; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.sittings (
    evening_id bigint NOT NULL,
    round bigint NOT NULL,
    number bigint NOT NULL,
    entrants json NOT NULL,
    match_id bigint,
    room_uid text COLLATE pg_catalog."C",
    room_code text COLLATE pg_catalog."C"
);


--
-- Name: sources; Type: TABLE; Schema: mantis_results; Owner: -
--

CREATE TABLE mantis_results.sources (
    key text NOT NULL COLLATE pg_catalog."C",
    match_id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: champions; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.champions (
    season_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.changes (
    id bigint NOT NULL,
    match_id bigint NOT NULL,
    what text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    at double precision NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.changes_id_seq OWNED BY mantis_results_190510053.changes.id;


--
-- Name: claims; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.claims (
    player_id bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C",
    after_match bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.entrants (
    evening_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id bigint,
    guest_name text COLLATE pg_catalog."C",
    phone text COLLATE pg_catalog."C",
    here boolean NOT NULL
);


--
-- Name: evenings; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.evenings (
    id bigint NOT NULL,
    uid text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    rounds bigint NOT NULL,
    begun bigint NOT NULL,
    day date NOT NULL,
    goal bigint,
    finished boolean NOT NULL
);


--
-- Name: evenings_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.evenings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: evenings_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.evenings_id_seq OWNED BY mantis_results_190510053.evenings.id;


--
-- Name: leavers; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.leavers (
    id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: leavers_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.leavers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: leavers_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.leavers_id_seq OWNED BY mantis_results_190510053.leavers.id;


--
-- Name: matches; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.matches (
    id bigint NOT NULL,
    played_on date NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    house_goal bigint,
    unrated text COLLATE pg_catalog."C",
    deleted boolean NOT NULL,
    edited boolean NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    source_changed text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: matches_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: matches_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.matches_id_seq OWNED BY mantis_results_190510053.matches.id;


--
-- Name: merges; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.merges (
    former_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: names; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.names (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    player_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.players (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: players_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: players_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.players_id_seq OWNED BY mantis_results_190510053.players.id;


--
-- Name: records; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.records (
    match_id bigint NOT NULL,
    record text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: seasons; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.seasons (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    since date NOT NULL,
    until date NOT NULL
);


--
-- Name: seasons_id_seq; Type: SEQUENCE; Schema: mantis_results_190510053; Owner: -
--

CREATE SEQUENCE mantis_results_190510053.seasons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: seasons_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_190510053; Owner: -
--

ALTER SEQUENCE mantis_results_190510053.seasons_id_seq OWNED BY mantis_results_190510053.seasons.id;


--
-- Name: seats; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.seats (
    match_id bigint NOT NULL,
    seat bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id bigint,
    name text COLLATE pg_catalog."C",
    score bigint,
    won boolean NOT NULL,
    place bigint
);


--
-- Name: sittings; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.sittings (
    evening_id bigint NOT NULL,
    round bigint NOT NULL,
    number bigint NOT NULL,
    entrants json NOT NULL,
    match_id bigint,
    room_uid text COLLATE pg_catalog."C",
    room_code text COLLATE pg_catalog."C"
);


--
-- Name: sources; Type: TABLE; Schema: mantis_results_190510053; Owner: -
--

CREATE TABLE mantis_results_190510053.sources (
    key text NOT NULL COLLATE pg_catalog."C",
    match_id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: champions; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.champions (
    season_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.changes (
    id bigint NOT NULL,
    match_id bigint NOT NULL,
    what text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    at double precision NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.changes_id_seq OWNED BY mantis_results_2.changes.id;


--
-- Name: claims; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.claims (
    player_id bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C",
    after_match bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.entrants (
    evening_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id bigint,
    guest_name text COLLATE pg_catalog."C",
    phone text COLLATE pg_catalog."C",
    here boolean NOT NULL
);


--
-- Name: evenings; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.evenings (
    id bigint NOT NULL,
    uid text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    rounds bigint NOT NULL,
    begun bigint NOT NULL,
    day date NOT NULL,
    goal bigint,
    finished boolean NOT NULL
);


--
-- Name: evenings_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.evenings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: evenings_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.evenings_id_seq OWNED BY mantis_results_2.evenings.id;


--
-- Name: leavers; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.leavers (
    id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: leavers_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.leavers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: leavers_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.leavers_id_seq OWNED BY mantis_results_2.leavers.id;


--
-- Name: matches; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.matches (
    id bigint NOT NULL,
    played_on date NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    house_goal bigint,
    unrated text COLLATE pg_catalog."C",
    deleted boolean NOT NULL,
    edited boolean NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    source_changed text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: matches_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: matches_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.matches_id_seq OWNED BY mantis_results_2.matches.id;


--
-- Name: merges; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.merges (
    former_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: names; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.names (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    player_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.players (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: players_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: players_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.players_id_seq OWNED BY mantis_results_2.players.id;


--
-- Name: records; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.records (
    match_id bigint NOT NULL,
    record text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: seasons; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.seasons (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    since date NOT NULL,
    until date NOT NULL
);


--
-- Name: seasons_id_seq; Type: SEQUENCE; Schema: mantis_results_2; Owner: -
--

CREATE SEQUENCE mantis_results_2.seasons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: seasons_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_2; Owner: -
--

ALTER SEQUENCE mantis_results_2.seasons_id_seq OWNED BY mantis_results_2.seasons.id;


--
-- Name: seats; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.seats (
    match_id bigint NOT NULL,
    seat bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id bigint,
    name text COLLATE pg_catalog."C",
    score bigint,
    won boolean NOT NULL,
    place bigint
);


--
-- Name: sittings; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.sittings (
    evening_id bigint NOT NULL,
    round bigint NOT NULL,
    number bigint NOT NULL,
    entrants json NOT NULL,
    match_id bigint,
    room_uid text COLLATE pg_catalog."C",
    room_code text COLLATE pg_catalog."C"
);


--
-- Name: sources; Type: TABLE; Schema: mantis_results_2; Owner: -
--

CREATE TABLE mantis_results_2.sources (
    key text NOT NULL COLLATE pg_catalog."C",
    match_id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: champions; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.champions (
    season_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.changes (
    id bigint NOT NULL,
    match_id bigint NOT NULL,
    what text NOT NULL COLLATE pg_catalog."C",
    role text NOT NULL COLLATE pg_catalog."C",
    person text COLLATE pg_catalog."C",
    at double precision NOT NULL
);


--
-- Name: changes_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: changes_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.changes_id_seq OWNED BY mantis_results_3.changes.id;


--
-- Name: claims; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.claims (
    player_id bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C",
    after_match bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.entrants (
    evening_id bigint NOT NULL,
    number bigint NOT NULL,
    player_id bigint,
    guest_name text COLLATE pg_catalog."C",
    phone text COLLATE pg_catalog."C",
    here boolean NOT NULL
);


--
-- Name: evenings; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.evenings (
    id bigint NOT NULL,
    uid text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    rounds bigint NOT NULL,
    begun bigint NOT NULL,
    day date NOT NULL,
    goal bigint,
    finished boolean NOT NULL
);


--
-- Name: evenings_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.evenings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: evenings_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.evenings_id_seq OWNED BY mantis_results_3.evenings.id;


--
-- Name: leavers; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.leavers (
    id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: leavers_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.leavers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: leavers_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.leavers_id_seq OWNED BY mantis_results_3.leavers.id;


--
-- Name: matches; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.matches (
    id bigint NOT NULL,
    played_on date NOT NULL,
    rules text NOT NULL COLLATE pg_catalog."C",
    house_goal bigint,
    unrated text COLLATE pg_catalog."C",
    deleted boolean NOT NULL,
    edited boolean NOT NULL,
    origin text NOT NULL COLLATE pg_catalog."C",
    source_changed text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: matches_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.matches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: matches_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.matches_id_seq OWNED BY mantis_results_3.matches.id;


--
-- Name: merges; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.merges (
    former_id bigint NOT NULL,
    player_id bigint NOT NULL
);


--
-- Name: names; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.names (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    player_id bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.players (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: players_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.players_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: players_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.players_id_seq OWNED BY mantis_results_3.players.id;


--
-- Name: records; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.records (
    match_id bigint NOT NULL,
    record text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: seasons; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.seasons (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    since date NOT NULL,
    until date NOT NULL
);


--
-- Name: seasons_id_seq; Type: SEQUENCE; Schema: mantis_results_3; Owner: -
--

CREATE SEQUENCE mantis_results_3.seasons_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: seasons_id_seq; Type: SEQUENCE OWNED BY; Schema: mantis_results_3; Owner: -
--

ALTER SEQUENCE mantis_results_3.seasons_id_seq OWNED BY mantis_results_3.seasons.id;


--
-- Name: seats; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.seats (
    match_id bigint NOT NULL,
    seat bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    player_id bigint,
    name text COLLATE pg_catalog."C",
    score bigint,
    won boolean NOT NULL,
    place bigint
);


--
-- Name: sittings; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.sittings (
    evening_id bigint NOT NULL,
    round bigint NOT NULL,
    number bigint NOT NULL,
    entrants json NOT NULL,
    match_id bigint,
    room_uid text COLLATE pg_catalog."C",
    room_code text COLLATE pg_catalog."C"
);


--
-- Name: sources; Type: TABLE; Schema: mantis_results_3; Owner: -
--

CREATE TABLE mantis_results_3.sources (
    key text NOT NULL COLLATE pg_catalog."C",
    match_id bigint NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: mantis_rooms; Owner: -
--

CREATE TABLE mantis_rooms.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: days; Type: TABLE; Schema: mantis_rooms; Owner: -
--

CREATE TABLE mantis_rooms.days (
    day date NOT NULL,
    number bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: mantis_rooms; Owner: -
--

CREATE TABLE mantis_rooms.games (
    uid text NOT NULL COLLATE pg_catalog."C",
    round bigint NOT NULL,
    record text NOT NULL COLLATE pg_catalog."C",
    bots json NOT NULL,
    unrated text COLLATE pg_catalog."C",
    played_on date NOT NULL,
    filed boolean DEFAULT false NOT NULL,
    club bigint
);


--
-- Name: holders; Type: TABLE; Schema: mantis_rooms; Owner: -
--

CREATE TABLE mantis_rooms.holders (
    code text NOT NULL COLLATE pg_catalog."C",
    process bigint NOT NULL,
    report text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: rooms; Type: TABLE; Schema: mantis_rooms; Owner: -
--

CREATE TABLE mantis_rooms.rooms (
    code text NOT NULL COLLATE pg_catalog."C",
    stage text NOT NULL COLLATE pg_catalog."C",
    opened_by text NOT NULL COLLATE pg_catalog."C",
    changed double precision NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    stamp bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: decisions id; Type: DEFAULT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.decisions ALTER COLUMN id SET DEFAULT nextval('mantis_people.decisions_id_seq'::regclass);


--
-- Name: games id; Type: DEFAULT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.games ALTER COLUMN id SET DEFAULT nextval('mantis_people.games_id_seq'::regclass);


--
-- Name: changes id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.changes ALTER COLUMN id SET DEFAULT nextval('mantis_results.changes_id_seq'::regclass);


--
-- Name: evenings id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.evenings ALTER COLUMN id SET DEFAULT nextval('mantis_results.evenings_id_seq'::regclass);


--
-- Name: leavers id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.leavers ALTER COLUMN id SET DEFAULT nextval('mantis_results.leavers_id_seq'::regclass);


--
-- Name: matches id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.matches ALTER COLUMN id SET DEFAULT nextval('mantis_results.matches_id_seq'::regclass);


--
-- Name: players id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.players ALTER COLUMN id SET DEFAULT nextval('mantis_results.players_id_seq'::regclass);


--
-- Name: seasons id; Type: DEFAULT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.seasons ALTER COLUMN id SET DEFAULT nextval('mantis_results.seasons_id_seq'::regclass);


--
-- Name: changes id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.changes ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.changes_id_seq'::regclass);


--
-- Name: evenings id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.evenings ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.evenings_id_seq'::regclass);


--
-- Name: leavers id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.leavers ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.leavers_id_seq'::regclass);


--
-- Name: matches id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.matches ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.matches_id_seq'::regclass);


--
-- Name: players id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.players ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.players_id_seq'::regclass);


--
-- Name: seasons id; Type: DEFAULT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.seasons ALTER COLUMN id SET DEFAULT nextval('mantis_results_190510053.seasons_id_seq'::regclass);


--
-- Name: changes id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.changes ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.changes_id_seq'::regclass);


--
-- Name: evenings id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.evenings ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.evenings_id_seq'::regclass);


--
-- Name: leavers id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.leavers ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.leavers_id_seq'::regclass);


--
-- Name: matches id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.matches ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.matches_id_seq'::regclass);


--
-- Name: players id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.players ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.players_id_seq'::regclass);


--
-- Name: seasons id; Type: DEFAULT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.seasons ALTER COLUMN id SET DEFAULT nextval('mantis_results_2.seasons_id_seq'::regclass);


--
-- Name: changes id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.changes ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.changes_id_seq'::regclass);


--
-- Name: evenings id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.evenings ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.evenings_id_seq'::regclass);


--
-- Name: leavers id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.leavers ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.leavers_id_seq'::regclass);


--
-- Name: matches id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.matches ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.matches_id_seq'::regclass);


--
-- Name: players id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.players ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.players_id_seq'::regclass);


--
-- Name: seasons id; Type: DEFAULT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.seasons ALTER COLUMN id SET DEFAULT nextval('mantis_results_3.seasons_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_clubs; Owner: -
--

COPY mantis_clubs.alembic_version (version_num) FROM stdin;
0002
\.


--
-- Data for Name: clubs; Type: TABLE DATA; Schema: mantis_clubs; Owner: -
--

COPY mantis_clubs.clubs (id, name, zone, salts, former_names, used) FROM stdin;
3	Library	\N	{"organiser": "0bf5e6f806141888bf2278f30791cdd370bf6dcf", "member": "61a0839d534902882d7ac63de2ac845744eb629e", "reader": "43628442c33c5fc7aa56843282ae4f5f92e8abbe"}	[]	\N
2	Hill School	Pacific/Auckland	{"organiser": "fddf95de62425d6b1f9ae4889c19aa61047d2612", "member": "b7d76f842033d197ff6a2a38686971a03fca8cab", "reader": "349ebd0d85b51bfb13d46645d487be3bbb76db2c"}	["Hill Juniors"]	\N
190510053	Chess Café	Europe/Paris	{"organiser": "0eb7956dd5ad198e0cb10d50c796a10cc93e412f", "member": "5c99a61d20e3540a111141d4d997862f07e24810", "reader": "511a63dfa32aaa6f48b1c9a43732a028cd29cd05"}	[]	1
\.


--
-- Data for Name: removed_clubs; Type: TABLE DATA; Schema: mantis_clubs; Owner: -
--

COPY mantis_clubs.removed_clubs (id) FROM stdin;
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_keys; Owner: -
--

COPY mantis_keys.alembic_version (version_num) FROM stdin;
0001
\.


--
-- Data for Name: notes; Type: TABLE DATA; Schema: mantis_keys; Owner: -
--

COPY mantis_keys.notes (name, text) FROM stdin;
cookie.name	mantis-db32f9c9
owner.key	705a9db484d1f13b6906a82c1b3ee1636cab7c8d
household.salt	b3726291f18726f973d74da27ad8d538c7408dd7
server.json	{"site": {"port": 20193, "lan": false, "public_url": null}, "chosen": false}
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.alembic_version (version_num) FROM stdin;
0004
\.


--
-- Data for Name: analyses; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.analyses (game, finishes) FROM stdin;
1	{}
2	{}
3	{}
4	{}
5	{}
6	{"greedy": "behind"}
7	{"greedy": "ahead"}
9	{}
10	{}
11	{}
\.


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.decisions (id, game, turn, target, best, lead, cost, random_cost, mistake) FROM stdin;
1	1	0	0	0	0.07065159239694052	0	0.07111754976471711	\N
2	1	3	0	0	0.12319225114459759	0	0.11255798260055667	\N
3	1	6	0	0	0.16898717402411384	0	0.11307819707164812	\N
4	1	9	0	0	0.21352879179615158	0	0.15383564019537196	\N
5	2	1	1	1	0.1777286214308968	0	0.12209195375035824	\N
6	2	4	1	1	0.006665069332255524	0	0.0612658544865074	\N
7	2	7	1	1	0.13790129635252932	0	0.1390551010307034	\N
8	3	2	0	2	0.0999648422559121	0.16707260949134675	0.08901248391575295	gave_a_gift
9	3	5	0	2	0.030098582094794962	0.030098582094794962	0.033013224023098454	forgot_a_card
10	3	8	0	2	0.017345606445027778	0.025937112516228315	0.014427572987085364	let_a_rival_win
11	4	0	0	0	0.0854352051092987	0	0.04271760255464935	\N
12	4	2	1	0	0.05516350578699991	0.05516350578699991	0.027581752893499956	should_have_scored
13	4	3	0	0	0.17921694343375494	0	0.08960847171687747	\N
14	4	5	1	0	0.1885229731994772	0.1885229731994772	0.0942614865997386	passed_up_a_win
15	4	7	0	1	7.878313057085862e-05	7.878313057085862e-05	3.939156528542931e-05	\N
16	4	10	0	0	0.031728607743546466	0	0.015864303871773233	\N
17	5	1	1	0	0.08003326425560442	0.08003326425560442	0.04001663212780221	should_have_stolen
18	5	4	1	1	0.006560892514090741	0	0.0032804462570453705	\N
19	5	6	1	0	0.020853074277604744	0.020853074277604744	0.010426537138802372	should_have_stolen
20	5	8	0	0	0.151997221887057	0	0.0759986109435285	\N
21	5	9	1	0	0.11516097537914544	0.11516097537914544	0.05758048768957272	let_a_rival_win
22	6	0	0	0	0.09885391632158674	0	0.04942695816079337	\N
23	6	2	1	1	0.031098768373835628	0	0.015549384186917814	\N
24	6	3	0	1	0.049993758116004594	0.049993758116004594	0.024996879058002297	missed_a_tall_stack
25	6	5	1	0	0.03784262734982424	0.03784262734982424	0.01892131367491212	gave_a_gift
26	6	7	0	1	0.0386404300310792	0.0386404300310792	0.0193202150155396	should_have_stolen
27	6	9	0	0	0.16349070826792855	0	0.08174535413396428	\N
28	6	11	1	0	0.09342928799920364	0.09342928799920364	0.04671464399960182	gave_a_gift
29	6	13	0	0	0.018334425365956336	0	0.009167212682978168	\N
30	7	0	0	0	0.020757488864109663	0	0.010378744432054832	\N
31	7	2	1	0	0.1198656432617009	0.1198656432617009	0.05993282163085045	gave_a_gift
32	7	4	0	1	0.026023507219855913	0.026023507219855913	0.013011753609927956	should_have_stolen
33	7	6	0	0	0.3482689498476586	0	0.1741344749238293	\N
40	9	1	1	1	0.008912055605971025	0	0.004456027802985513	\N
41	9	3	1	1	0.1632102353537372	0	0.0816051176768686	\N
42	9	5	0	0	0.03876839456410486	0	0.01938419728205243	\N
43	9	6	1	1	0.22366063303312567	0	0.11183031651656283	\N
44	9	8	0	1	0.12308561539069096	0.12308561539069096	0.06154280769534548	passed_up_a_win
45	9	10	1	0	0.10500829491534758	0.10500829491534758	0.05250414745767379	should_have_stolen
46	9	12	1	1	0.01595341413029605	0	0.007976707065148025	\N
47	10	0	0	1	0.13147432533090786	0.13147432533090786	0.06573716266545393	should_have_stolen
48	10	2	1	0	0.06190862191002211	0.06190862191002211	0.030954310955011055	should_have_scored
49	10	4	0	0	0.006934372493860863	0	0.0034671862469304315	\N
50	10	6	0	0	0.09865217891661371	0	0.049326089458306854	\N
51	10	8	1	0	0.10539770019075506	0.10539770019075506	0.05269885009537753	passed_up_a_win
52	10	10	0	1	0.09985906002923461	0.09985906002923461	0.04992953001461731	should_have_stolen
53	11	1	1	0	0.027250312262496967	0.027250312262496967	0.013625156131248484	should_have_stolen
54	11	3	1	0	0.019466123756778253	0.019466123756778253	0.009733061878389127	\N
55	11	5	0	1	0.23045665271728985	0.23045665271728985	0.11522832635864493	let_a_rival_win
56	11	7	1	0	0.056113860033243035	0.056113860033243035	0.028056930016621517	let_a_rival_win
57	11	9	1	0	0.1082197492735491	0.1082197492735491	0.05410987463677455	should_have_stolen
\.


--
-- Data for Name: devices; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.devices (key_hash, person, turn) FROM stdin;
6762701cd37a607ee31ca089cfab7e6c00f1b12ce453026b65d625343c326591	07b1250a6cf2f0fd6faffad7	1
0f197c93f226437cbdf697e04588308168c385364070a04e39b26fb0213a8f41	26fef9e17eb3a4b7245257d3	1
6c19f9e801e0cfab0b993c531c1bd34a661e131ea0467de7e8c562bbfe328533	c2a11af2752ad0037de7e2e0	1
a5ff9bedade99455fdb87974eeb412618da8f3bdf1f0d20817ebfe91cc8b38c0	4fe1023dbd72f44407e6315c	1
a5ff9bedade99455fdb87974eeb412618da8f3bdf1f0d20817ebfe91cc8b38c0	d4209841fca9b3d81c62b1fa	2
3fe97062540b2fdca60e4907fdfbb77a405aca1adefb9df7af0ad4a1837b4a20	8145f2a87f08da5608cdb61e	1
bec86b87226e839c8b62a1da460f2a2d5f67b0bc07a4ad3a6fc029c4f48c4b69	060e173ecf0c97283e1c956d	1
118cade246a17adbe3d0716db2d411d7799d74f463a9c58254327d7c5c2d7f9e	0518fa8aac09e2a1e0dbaa63	1
d6188dfed4f38d521677fbe236378a577c3ae27e6c36723ead4f25cb8edd1839	c2a11af2752ad0037de7e2e0	1
4007371d7634f229ec20fba5e17290fb44dd0dcf3a8df171dae2f02b0429a4a0	98b99a7e55e77acbf06c0906	1
ea55c9c36b405e6d71d3f9a969ce0a36a3a32787e13d63068c14a2c57097de7d	4c438758886f611baecbca92	1
a54d66dd490126fc1d1fb56a132f7950a79f74cd464041d213dfa61e9fc4f437	5fc7e15eea9ecbc3779beb7d	1
2544408b647c51d65bc091caa322c01076339afa6c9f6014d30bfd32e1441839	e739c447b3d73d2b765436ae	1
5e5a22cfab5fa462d5440c576eb1f7b0be0061a17539bc0ac2ee63cb2ffc20ab	b52dc2234c79aec811707758	1
11b785b2e5386ea071f347a9ebd94f9522765e311fe0d0a0ce9d437c6d25c75b	fee8f23a535bc0d2b93315f3	1
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.games (id, person, source, club, played_on, record, seat, bots, moved_by, asked_coach, replay_from) FROM stdin;
1	c2a11af2752ad0037de7e2e0	table:12fa468355e9bfc8b542172677798832:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\\u00eb"], "first": 0, "deck": ["G/OGK", "G/OGP", "P/YGP", "O/ROB", "G/YGK", "K/OGK", "O/OYB", "P/OBP", "B/OGB", "K/GPK", "Y/RYK", "R/ROK", "P/RGP", "O/OYP", "P/OYP", "B/RGB", "O/OGB", "B/OYB", "G/RGP", "K/GBK", "R/ROG", "O/OGK", "O/OYK", "R/ROY", "Y/RYG", "Y/OYK", "K/ROK", "O/OBK", "B/BPK", "B/YGB", "K/BPK", "Y/YGK", "B/GBK", "Y/YBP", "B/RBK", "P/YPK", "P/GBP", "Y/ROY", "K/RYK", "Y/OYB", "O/OBP", "O/OPK", "P/ROP", "G/YGP", "K/YGK", "B/RYB", "G/OYG", "K/OPK", "R/RYB", "K/RBK", "Y/YGP", "K/YBK", "B/ROB", "G/GPK", "P/OPK", "B/GBP", "G/OGB", "R/ROP", "O/ROK", "R/RBK", "G/RYG", "B/YBK", "R/RPK", "G/RGK", "Y/OYP", "Y/YBK", "R/RYK", "B/OBK", "P/RYP", "R/RYG", "R/RGK", "K/YPK", "P/RBP", "G/GBP", "K/RPK", "Y/RYP", "K/RGK", "R/RBP", "B/OBP", "B/YBP", "G/GBK", "O/OYG", "P/GPK", "Y/RYB", "Y/YPK", "P/BPK", "R/RGB", "Y/YGB", "R/ROB", "R/RGP", "O/OGP", "B/RBP", "O/ROP", "K/OYK", "G/ROG", "G/YGB", "P/OGP", "Y/OYG", "K/OBK", "O/ROY", "P/YBP", "R/RYP", "O/ROG", "P/RPK", "G/RGB"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0]}	0	[null, null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
2	98b99a7e55e77acbf06c0906	table:12fa468355e9bfc8b542172677798832:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\\u00eb"], "first": 0, "deck": ["G/OGK", "G/OGP", "P/YGP", "O/ROB", "G/YGK", "K/OGK", "O/OYB", "P/OBP", "B/OGB", "K/GPK", "Y/RYK", "R/ROK", "P/RGP", "O/OYP", "P/OYP", "B/RGB", "O/OGB", "B/OYB", "G/RGP", "K/GBK", "R/ROG", "O/OGK", "O/OYK", "R/ROY", "Y/RYG", "Y/OYK", "K/ROK", "O/OBK", "B/BPK", "B/YGB", "K/BPK", "Y/YGK", "B/GBK", "Y/YBP", "B/RBK", "P/YPK", "P/GBP", "Y/ROY", "K/RYK", "Y/OYB", "O/OBP", "O/OPK", "P/ROP", "G/YGP", "K/YGK", "B/RYB", "G/OYG", "K/OPK", "R/RYB", "K/RBK", "Y/YGP", "K/YBK", "B/ROB", "G/GPK", "P/OPK", "B/GBP", "G/OGB", "R/ROP", "O/ROK", "R/RBK", "G/RYG", "B/YBK", "R/RPK", "G/RGK", "Y/OYP", "Y/YBK", "R/RYK", "B/OBK", "P/RYP", "R/RYG", "R/RGK", "K/YPK", "P/RBP", "G/GBP", "K/RPK", "Y/RYP", "K/RGK", "R/RBP", "B/OBP", "B/YBP", "G/GBK", "O/OYG", "P/GPK", "Y/RYB", "Y/YPK", "P/BPK", "R/RGB", "Y/YGB", "R/ROB", "R/RGP", "O/OGP", "B/RBP", "O/ROP", "K/OYK", "G/ROG", "G/YGB", "P/OGP", "Y/OYG", "K/OBK", "O/ROY", "P/YBP", "R/RYP", "O/ROG", "P/RPK", "G/RGB"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0]}	1	[null, null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
3	060e173ecf0c97283e1c956d	table:12fa468355e9bfc8b542172677798832:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\\u00eb"], "first": 0, "deck": ["G/OGK", "G/OGP", "P/YGP", "O/ROB", "G/YGK", "K/OGK", "O/OYB", "P/OBP", "B/OGB", "K/GPK", "Y/RYK", "R/ROK", "P/RGP", "O/OYP", "P/OYP", "B/RGB", "O/OGB", "B/OYB", "G/RGP", "K/GBK", "R/ROG", "O/OGK", "O/OYK", "R/ROY", "Y/RYG", "Y/OYK", "K/ROK", "O/OBK", "B/BPK", "B/YGB", "K/BPK", "Y/YGK", "B/GBK", "Y/YBP", "B/RBK", "P/YPK", "P/GBP", "Y/ROY", "K/RYK", "Y/OYB", "O/OBP", "O/OPK", "P/ROP", "G/YGP", "K/YGK", "B/RYB", "G/OYG", "K/OPK", "R/RYB", "K/RBK", "Y/YGP", "K/YBK", "B/ROB", "G/GPK", "P/OPK", "B/GBP", "G/OGB", "R/ROP", "O/ROK", "R/RBK", "G/RYG", "B/YBK", "R/RPK", "G/RGK", "Y/OYP", "Y/YBK", "R/RYK", "B/OBK", "P/RYP", "R/RYG", "R/RGK", "K/YPK", "P/RBP", "G/GBP", "K/RPK", "Y/RYP", "K/RGK", "R/RBP", "B/OBP", "B/YBP", "G/GBK", "O/OYG", "P/GPK", "Y/RYB", "Y/YPK", "P/BPK", "R/RGB", "Y/YGB", "R/ROB", "R/RGP", "O/OGP", "B/RBP", "O/ROP", "K/OYK", "G/ROG", "G/YGB", "P/OGP", "Y/OYG", "K/OBK", "O/ROY", "P/YBP", "R/RYP", "O/ROG", "P/RPK", "G/RGB"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0]}	2	[null, null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
4	d4209841fca9b3d81c62b1fa	table:c4b8bee532856565b07e6f384c0489f4:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Zo\\u00eb", "Dee"], "first": 0, "deck": ["G/OGP", "B/OGB", "R/RYG", "O/OBP", "Y/YGK", "P/RGP", "O/OBK", "Y/RYB", "B/OBK", "K/ROK", "P/OGP", "G/ROG", "Y/OYG", "P/RYP", "G/YGP", "G/RGK", "R/RBP", "B/OBP", "G/OGB", "P/OPK", "P/YPK", "P/YBP", "K/GBK", "P/BPK", "K/OBK", "O/ROG", "K/YGK", "G/OGK", "B/OYB", "O/ROK", "Y/OYB", "O/ROB", "G/GBK", "Y/YGB", "O/OGK", "R/ROB", "G/RYG", "P/OBP", "R/ROP", "K/RPK", "K/RGK", "R/ROG", "B/RBP", "Y/RYK", "Y/OYP", "G/GBP", "O/ROY", "K/OPK", "R/RPK", "K/YPK", "K/OGK", "G/OYG", "Y/ROY", "P/GBP", "O/OYB", "R/RGP", "R/RYP", "Y/RYG", "P/ROP", "R/RGB", "B/YBP", "K/OYK", "K/RYK", "B/BPK", "O/OYK", "Y/YBP", "G/RGB", "B/GBP", "Y/OYK", "G/YGB", "B/RYB", "P/YGP", "Y/RYP", "B/RBK", "R/ROK", "K/GPK", "G/YGK", "G/GPK", "B/YGB", "P/RPK", "O/OPK", "P/GPK", "O/OYP", "P/RBP", "O/ROP", "B/YBK", "G/RGP", "R/RYB", "R/RGK", "K/RBK", "O/OYG", "P/OYP", "R/ROY", "B/GBK", "R/RYK", "B/ROB", "O/OGP", "Y/YBK", "Y/YGP", "K/BPK", "O/OGB", "Y/YPK", "R/RBK", "K/YBK", "B/RGB"], "moves": [0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0]}	0	[null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
5	4fe1023dbd72f44407e6315c	table:c4b8bee532856565b07e6f384c0489f4:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Zo\\u00eb", "Dee"], "first": 0, "deck": ["G/OGP", "B/OGB", "R/RYG", "O/OBP", "Y/YGK", "P/RGP", "O/OBK", "Y/RYB", "B/OBK", "K/ROK", "P/OGP", "G/ROG", "Y/OYG", "P/RYP", "G/YGP", "G/RGK", "R/RBP", "B/OBP", "G/OGB", "P/OPK", "P/YPK", "P/YBP", "K/GBK", "P/BPK", "K/OBK", "O/ROG", "K/YGK", "G/OGK", "B/OYB", "O/ROK", "Y/OYB", "O/ROB", "G/GBK", "Y/YGB", "O/OGK", "R/ROB", "G/RYG", "P/OBP", "R/ROP", "K/RPK", "K/RGK", "R/ROG", "B/RBP", "Y/RYK", "Y/OYP", "G/GBP", "O/ROY", "K/OPK", "R/RPK", "K/YPK", "K/OGK", "G/OYG", "Y/ROY", "P/GBP", "O/OYB", "R/RGP", "R/RYP", "Y/RYG", "P/ROP", "R/RGB", "B/YBP", "K/OYK", "K/RYK", "B/BPK", "O/OYK", "Y/YBP", "G/RGB", "B/GBP", "Y/OYK", "G/YGB", "B/RYB", "P/YGP", "Y/RYP", "B/RBK", "R/ROK", "K/GPK", "G/YGK", "G/GPK", "B/YGB", "P/RPK", "O/OPK", "P/GPK", "O/OYP", "P/RBP", "O/ROP", "B/YBK", "G/RGP", "R/RYB", "R/RGK", "K/RBK", "O/OYG", "P/OYP", "R/ROY", "B/GBK", "R/RYK", "B/ROB", "O/OGP", "Y/YBK", "Y/YGP", "K/BPK", "O/OGB", "Y/YPK", "R/RBK", "K/YBK", "B/RGB"], "moves": [0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0]}	1	[null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
6	c2a11af2752ad0037de7e2e0	table:248e6ab3f88728b6316cd07da9a68eff:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 10, "players": ["Ana", "Snap"], "first": 0, "deck": ["Y/YGK", "R/RYP", "B/RBK", "O/ROG", "P/YGP", "K/OYK", "P/ROP", "P/RGP", "Y/YGB", "G/RYG", "K/GBK", "R/RGP", "P/BPK", "R/RGB", "P/RPK", "G/OGP", "B/GBP", "O/OYK", "B/RBP", "O/OBP", "G/OGK", "Y/OYB", "O/OGP", "B/OGB", "K/YBK", "G/ROG", "B/RYB", "K/YGK", "Y/YGP", "B/GBK", "P/GBP", "O/OPK", "R/ROB", "B/OYB", "G/RGP", "O/OGB", "R/ROY", "K/RPK", "R/ROK", "G/YGP", "Y/ROY", "P/YBP", "P/OBP", "G/RGB", "P/GPK", "R/RYB", "Y/OYP", "B/RGB", "G/GBP", "O/OYB", "R/RBK", "K/BPK", "G/OYG", "O/ROP", "O/OGK", "K/RGK", "Y/RYB", "P/OPK", "O/ROK", "R/RPK", "B/ROB", "K/RBK", "K/YPK", "Y/OYK", "P/OGP", "B/YBK", "R/RBP", "P/YPK", "B/OBP", "R/RGK", "O/OBK", "K/OBK", "P/RYP", "Y/YPK", "B/OBK", "G/OGB", "B/YBP", "K/RYK", "B/BPK", "Y/RYG", "R/ROG", "Y/OYG", "B/YGB", "Y/YBK", "P/RBP", "G/YGK", "Y/YBP", "O/OYP", "P/OYP", "R/RYK", "O/ROY", "K/OGK", "G/YGB", "G/GBK", "Y/RYK", "R/ROP", "O/ROB", "K/GPK", "G/GPK", "K/OPK", "Y/RYP", "K/ROK", "G/RGK", "R/RYG", "O/OYG"], "moves": [0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1]}	0	[null, "greedy"]	["player", "bot", "player", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot"]	[]	\N
9	98b99a7e55e77acbf06c0906	table:f72f2b4e521a1e75427172b6c7d971fb:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Guest", "Ben"], "first": 0, "deck": ["R/RPK", "O/OYK", "B/YGB", "Y/OYK", "Y/RYK", "K/GBK", "R/RBK", "B/YBP", "Y/YGK", "G/RGP", "P/BPK", "K/RGK", "B/OYB", "R/ROB", "P/GPK", "P/OPK", "K/OGK", "R/RBP", "P/OGP", "O/OGB", "Y/YPK", "G/YGB", "O/ROB", "Y/YGB", "B/BPK", "O/OYB", "B/OGB", "R/RGK", "O/OBP", "K/YGK", "B/OBK", "R/RYK", "P/RGP", "R/ROP", "G/OGK", "G/RGK", "P/ROP", "Y/OYB", "G/OGB", "G/OGP", "K/OPK", "R/ROY", "P/YPK", "P/GBP", "P/RPK", "R/RGP", "B/RYB", "B/ROB", "B/YBK", "Y/YBP", "R/RYG", "R/ROG", "G/YGK", "O/OGK", "G/RGB", "P/YBP", "K/RYK", "K/RPK", "Y/ROY", "G/OYG", "G/GBP", "G/GBK", "K/YBK", "Y/OYP", "B/RGB", "O/OYP", "Y/YGP", "B/RBK", "O/ROP", "K/BPK", "O/OGP", "P/YGP", "P/RBP", "G/ROG", "G/YGP", "B/GBP", "Y/RYB", "P/OYP", "Y/YBK", "B/OBP", "B/RBP", "R/RYB", "B/GBK", "O/ROK", "K/OYK", "G/GPK", "K/OBK", "O/ROY", "Y/RYG", "Y/RYP", "O/ROG", "O/OYG", "P/RYP", "R/ROK", "R/RGB", "K/YPK", "K/ROK", "G/RYG", "Y/OYG", "K/RBK", "O/OPK", "O/OBK", "P/OBP", "R/RYP", "K/GPK"], "moves": [0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1]}	1	[null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
7	0518fa8aac09e2a1e0dbaa63	table:1e2f8009d6d57a27d7fbe7e32681c1cf:1	1	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["You", "Snap"], "first": 0, "deck": ["P/OYP", "Y/YBP", "O/OPK", "B/YBK", "O/OGP", "P/BPK", "O/ROK", "Y/OYG", "P/RYP", "Y/RYB", "B/BPK", "K/YGK", "B/GBP", "O/OYB", "O/OYK", "G/YGP", "B/OYB", "G/YGK", "O/OGK", "G/YGB", "R/RGB", "K/RPK", "P/GBP", "R/ROG", "R/RYG", "O/OYP", "O/OBP", "R/RBP", "G/GBK", "Y/YGP", "K/ROK", "G/RGK", "G/ROG", "B/ROB", "K/GPK", "Y/OYP", "R/ROP", "B/YGB", "K/OBK", "B/GBK", "O/ROB", "K/OPK", "K/RYK", "Y/OYB", "G/OGB", "R/ROB", "R/ROK", "G/OYG", "K/BPK", "G/RGB", "R/RPK", "G/OGK", "P/RBP", "Y/YPK", "K/GBK", "Y/YGB", "O/OGB", "R/RBK", "B/OBK", "P/RGP", "O/OYG", "K/YPK", "Y/YGK", "Y/RYG", "P/YPK", "P/ROP", "B/RYB", "O/OBK", "R/RYB", "K/RGK", "Y/RYP", "B/OGB", "R/ROY", "G/RYG", "G/RGP", "P/OPK", "B/RBK", "K/RBK", "P/GPK", "P/YGP", "P/OGP", "Y/ROY", "P/YBP", "K/YBK", "K/OGK", "R/RGK", "G/GPK", "B/YBP", "O/ROP", "G/OGP", "B/RGB", "R/RYP", "B/OBP", "P/RPK", "P/OBP", "O/ROG", "R/RGP", "O/ROY", "R/RYK", "Y/YBK", "K/OYK", "Y/OYK", "G/GBP", "B/RBP", "Y/RYK"], "moves": [0, 1, 1, 1, 0, 1, 0]}	0	[null, "greedy"]	["player", "bot", "player", "bot", "player", "bot", "player"]	[]	\N
10	5fc7e15eea9ecbc3779beb7d	table:8cf0b4a854536ad5c6c8bfab7d74b0f7:1	190510053	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben"], "first": 0, "deck": ["Y/YGK", "P/YBP", "B/YBP", "O/ROP", "K/GPK", "R/RYB", "O/OYB", "P/GBP", "P/RPK", "K/OYK", "Y/ROY", "B/GBK", "B/YGB", "R/RGB", "K/RGK", "O/OBK", "O/OGB", "G/OGK", "O/ROB", "G/GBP", "Y/RYP", "K/BPK", "G/OGP", "R/ROB", "R/RBP", "O/ROY", "O/OYK", "O/OGP", "G/GPK", "K/OGK", "G/GBK", "P/OPK", "O/OBP", "O/OGK", "B/OBP", "K/RPK", "R/RGK", "R/ROG", "B/RBP", "B/ROB", "O/ROG", "P/RGP", "B/OGB", "O/OYP", "G/YGP", "R/ROK", "B/OBK", "P/RBP", "K/OBK", "Y/YBK", "R/RGP", "G/OGB", "B/GBP", "K/YPK", "P/BPK", "G/RGB", "B/RBK", "G/OYG", "B/OYB", "Y/YGB", "P/OGP", "Y/OYK", "P/YPK", "R/RYG", "P/RYP", "R/RYP", "R/ROY", "O/OYG", "B/BPK", "P/ROP", "P/GPK", "O/ROK", "G/RYG", "G/RGK", "O/OPK", "P/OYP", "R/RBK", "Y/YGP", "Y/RYK", "Y/YPK", "G/RGP", "Y/YBP", "Y/RYB", "P/OBP", "B/YBK", "G/ROG", "K/RBK", "G/YGK", "B/RYB", "K/YBK", "Y/OYB", "B/RGB", "K/RYK", "K/YGK", "P/YGP", "R/RPK", "R/RYK", "Y/RYG", "K/ROK", "K/GBK", "Y/OYP", "K/OPK", "Y/OYG", "G/YGB", "R/ROP"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0]}	0	[null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
11	e739c447b3d73d2b765436ae	table:8cf0b4a854536ad5c6c8bfab7d74b0f7:1	190510053	2026-01-16	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben"], "first": 0, "deck": ["Y/YGK", "P/YBP", "B/YBP", "O/ROP", "K/GPK", "R/RYB", "O/OYB", "P/GBP", "P/RPK", "K/OYK", "Y/ROY", "B/GBK", "B/YGB", "R/RGB", "K/RGK", "O/OBK", "O/OGB", "G/OGK", "O/ROB", "G/GBP", "Y/RYP", "K/BPK", "G/OGP", "R/ROB", "R/RBP", "O/ROY", "O/OYK", "O/OGP", "G/GPK", "K/OGK", "G/GBK", "P/OPK", "O/OBP", "O/OGK", "B/OBP", "K/RPK", "R/RGK", "R/ROG", "B/RBP", "B/ROB", "O/ROG", "P/RGP", "B/OGB", "O/OYP", "G/YGP", "R/ROK", "B/OBK", "P/RBP", "K/OBK", "Y/YBK", "R/RGP", "G/OGB", "B/GBP", "K/YPK", "P/BPK", "G/RGB", "B/RBK", "G/OYG", "B/OYB", "Y/YGB", "P/OGP", "Y/OYK", "P/YPK", "R/RYG", "P/RYP", "R/RYP", "R/ROY", "O/OYG", "B/BPK", "P/ROP", "P/GPK", "O/ROK", "G/RYG", "G/RGK", "O/OPK", "P/OYP", "R/RBK", "Y/YGP", "Y/RYK", "Y/YPK", "G/RGP", "Y/YBP", "Y/RYB", "P/OBP", "B/YBK", "G/ROG", "K/RBK", "G/YGK", "B/RYB", "K/YBK", "Y/OYB", "B/RGB", "K/RYK", "K/YGK", "P/YGP", "R/RPK", "R/RYK", "Y/RYG", "K/ROK", "K/GBK", "Y/OYP", "K/OPK", "Y/OYG", "G/YGB", "R/ROP"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0]}	1	[null, null]	["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]	[]	\N
\.


--
-- Data for Name: memberships; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.memberships (person, club) FROM stdin;
07b1250a6cf2f0fd6faffad7	2
26fef9e17eb3a4b7245257d3	3
c2a11af2752ad0037de7e2e0	1
c2a11af2752ad0037de7e2e0	2
98b99a7e55e77acbf06c0906	1
d4209841fca9b3d81c62b1fa	1
73f953de2998436e950f034a	2
5fc7e15eea9ecbc3779beb7d	190510053
\.


--
-- Data for Name: people; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.people (id, name, salt, link_hash, exposed, used) FROM stdin;
07b1250a6cf2f0fd6faffad7	Eli	5a177b7ae49a5a7691364e49b864a3a52c455c35	\N	f	\N
26fef9e17eb3a4b7245257d3	Ana	2014414198bc0bf5da320acdf934ec03f958e47f	\N	f	\N
4fe1023dbd72f44407e6315c	Dee	9f54c06e312607964e29b1ffa741331c1edacd10	\N	f	\N
d4209841fca9b3d81c62b1fa	Zoë	5cb1321a66cebb24fb5ee633f875ec0045cb95b6	\N	f	\N
8145f2a87f08da5608cdb61e	\N	96c6db5b1f0608b8d5d95bb2ad2b002e0a07c524	\N	f	\N
060e173ecf0c97283e1c956d	\N	e5e5238c84d8fb0cc3f49ac31c276555993c8385	\N	f	\N
0518fa8aac09e2a1e0dbaa63	\N	9860064b63144105fb78f9bf9f9e78302e128038	\N	f	\N
c2a11af2752ad0037de7e2e0	Ana	aac12d22a6349ccf887de5a6d6f56cd8e197e604	8168243fa88bfd4dc574bc3173d4d37eba926f2166d5c16ae28be478d2cc26d2	f	\N
98b99a7e55e77acbf06c0906	Ben	9aef4f715d95ce4f5a8737ce3f138a1b63df53a5	5919642210d61b53ffbef3c54f4297758e56298ccba23dc6985de0b74eedfe2f	f	\N
4c438758886f611baecbca92	\N	9fffd9f0dc8600b2c83b7b5d6a1c44ae5f5023d4	\N	f	\N
73f953de2998436e950f034a	Fay	4ae2f6e1b99a181ee7c749030a654d77bf359763	68cbab1d60c2530505739ee997cb4ffd5926b1018455cf24552d287d00fe2073	t	\N
5fc7e15eea9ecbc3779beb7d	Ana	a1fd379f5d27c3e6662732e6d3b044c3c7713e7f	\N	f	1
e739c447b3d73d2b765436ae	Ben	8762fe044de4801da579ff0e1f80e0191c43e84c	\N	f	1
b52dc2234c79aec811707758	\N	fa286a8635af06c9b5af666be84423ed9971fb41	\N	f	1
fee8f23a535bc0d2b93315f3	Max	21e9e74af7735d5dca5d06ebcb3d38edcb7755a3	\N	f	\N
\.


--
-- Data for Name: solved_puzzles; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.solved_puzzles (person, name) FROM stdin;
c2a11af2752ad0037de7e2e0	steal-1
c2a11af2752ad0037de7e2e0	2026-01-15
d4209841fca9b3d81c62b1fa	steal-2
0518fa8aac09e2a1e0dbaa63	steal-1
c2a11af2752ad0037de7e2e0	mistake-24
d4209841fca9b3d81c62b1fa	mistake-14
\.


--
-- Data for Name: tables_sat_at; Type: TABLE DATA; Schema: mantis_people; Owner: -
--

COPY mantis_people.tables_sat_at (person, uid, code) FROM stdin;
5fc7e15eea9ecbc3779beb7d	8cf0b4a854536ad5c6c8bfab7d74b0f7	NHHCY7RKDXRT
e739c447b3d73d2b765436ae	8cf0b4a854536ad5c6c8bfab7d74b0f7	NHHCY7RKDXRT
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.alembic_version (version_num) FROM stdin;
0005
\.


--
-- Data for Name: champions; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.champions (season_id, player_id) FROM stdin;
1	9
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.changes (id, match_id, what, role, person, at) FROM stdin;
1	1	entered	member	c2a11af2752ad0037de7e2e0	1768564830.6203318
2	2	entered	member	98b99a7e55e77acbf06c0906	1768564830.8820148
3	2	corrected	owner	8145f2a87f08da5608cdb61e	1768564831.0449705
4	3	entered	member	d4209841fca9b3d81c62b1fa	1768564831.213207
5	3	deleted	member	d4209841fca9b3d81c62b1fa	1768564831.4110792
6	4	entered	member	98b99a7e55e77acbf06c0906	1768564831.5583315
7	8	entered	owner	\N	1768564839.6820297
8	13	entered	member	\N	1768564864.1313093
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.claims (player_id, person, after_match) FROM stdin;
1	c2a11af2752ad0037de7e2e0	0
2	98b99a7e55e77acbf06c0906	0
3	d4209841fca9b3d81c62b1fa	0
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.entrants (evening_id, number, player_id, guest_name, phone, here) FROM stdin;
\.


--
-- Data for Name: evenings; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.evenings (id, uid, code, name, rules, size, rounds, begun, day, goal, finished) FROM stdin;
\.


--
-- Data for Name: leavers; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.leavers (id, player_id) FROM stdin;
1	8
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.matches (id, played_on, rules, house_goal, unrated, deleted, edited, origin, source_changed) FROM stdin;
1	2025-12-05	standard	\N	\N	f	f	["2025-12-05",[["ana",10,true],["ben",7,false],["zo\\u00eb",3,false],["",1,false]]]	
2	2025-12-05	standard	\N	\N	f	t	["2025-12-05",[["ben",10,true],["ana",2,false],["cy",4,false]]]	
3	2025-12-05	standard	\N	\N	t	f	["2025-12-05",[["zo\\u00eb",15,true],["dee",9,false]]]	
4	2025-12-05	direct	12	\N	f	f	["2025-12-05",[["ana",8,false],["ben",8,true],["cy",2,false]]]	
5	2025-11-01	standard	\N	\N	f	f	["2025-11-01",[["ana",10,true],["benny",6,false],["gus",0,false],["hal",2,false]]]	
8	2026-01-16	standard	\N	\N	f	f	["2026-01-16",[["cy",10,true],["dee",6,false],["gus",2,false]]]	
9	2026-01-16	standard	6	\N	f	f	["2026-01-16",[["ana",7,true],["ben",4,false],["",0,false]]]	
10	2026-01-16	standard	6	\N	f	f	["2026-01-16",[["zo\\u00eb",6,true],["dee",3,false]]]	
11	2026-01-16	standard	10	bots	f	f	["2026-01-16",[["ana",6,false],["",10,true]]]	
12	2026-01-16	standard	6	bots	f	f	["2026-01-16",[["",6,true],["",5,false]]]	
6	2025-11-01	standard	\N	\N	f	f	["2025-11-01",[["ana",4,false],["benny",11,true],["gus",4,false],[" ",8,false]]]	
7	2025-11-08	standard	\N	\N	f	f	["2025-11-08",[["benny",3,false],["gus",10,true],[" ",7,false],["hal",5,false]]]	
13	2025-12-05	standard	\N	\N	f	f	["2025-12-05",[[" ",10,true],["ana",6,false],["ben",1,false]]]	
14	2026-01-16	standard	6	\N	f	f	["2026-01-16",[[" ",4,false],["ben",6,true]]]	
\.


--
-- Data for Name: merges; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.merges (former_id, player_id) FROM stdin;
6	2
\.


--
-- Data for Name: names; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.names (key, name, player_id) FROM stdin;
ana	Ana	1
ben	Ben	2
zoë	Zoë	3
cy	Cy	4
dee	Dee	5
gus	Gus	7
hal	Hal	8
benny	Benny	2
angus	Angus	7
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.players (id, name) FROM stdin;
1	Ana
2	Ben
3	Zoë
4	Cy
5	Dee
8	Hal
7	Angus
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.records (match_id, record) FROM stdin;
9	{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben","zo\\u00eb"],"first":0,"deck":["G/OGK","G/OGP","P/YGP","O/ROB","G/YGK","K/OGK","O/OYB","P/OBP","B/OGB","K/GPK","Y/RYK","R/ROK","P/RGP","O/OYP","P/OYP","B/RGB","O/OGB","B/OYB","G/RGP","K/GBK","R/ROG","O/OGK","O/OYK","R/ROY","Y/RYG","Y/OYK","K/ROK","O/OBK","B/BPK","B/YGB","K/BPK","Y/YGK","B/GBK","Y/YBP","B/RBK","P/YPK","P/GBP","Y/ROY","K/RYK","Y/OYB","O/OBP","O/OPK","P/ROP","G/YGP","K/YGK","B/RYB","G/OYG","K/OPK","R/RYB","K/RBK","Y/YGP","K/YBK","B/ROB","G/GPK","P/OPK","B/GBP","G/OGB","R/ROP","O/ROK","R/RBK","G/RYG","B/YBK","R/RPK","G/RGK","Y/OYP","Y/YBK","R/RYK","B/OBK","P/RYP","R/RYG","R/RGK","K/YPK","P/RBP","G/GBP","K/RPK","Y/RYP","K/RGK","R/RBP","B/OBP","B/YBP","G/GBK","O/OYG","P/GPK","Y/RYB","Y/YPK","P/BPK","R/RGB","Y/YGB","R/ROB","R/RGP","O/OGP","B/RBP","O/ROP","K/OYK","G/ROG","G/YGB","P/OGP","Y/OYG","K/OBK","O/ROY","P/YBP","R/RYP","O/ROG","P/RPK","G/RGB"],"moves":[0,1,0,0,1,0,0,1,0,0],"bots":[null,null,null],"by":["player","player","player","player","player","player","player","player","player","player"]}
10	{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Zo\\u00eb","Dee"],"first":0,"deck":["G/OGP","B/OGB","R/RYG","O/OBP","Y/YGK","P/RGP","O/OBK","Y/RYB","B/OBK","K/ROK","P/OGP","G/ROG","Y/OYG","P/RYP","G/YGP","G/RGK","R/RBP","B/OBP","G/OGB","P/OPK","P/YPK","P/YBP","K/GBK","P/BPK","K/OBK","O/ROG","K/YGK","G/OGK","B/OYB","O/ROK","Y/OYB","O/ROB","G/GBK","Y/YGB","O/OGK","R/ROB","G/RYG","P/OBP","R/ROP","K/RPK","K/RGK","R/ROG","B/RBP","Y/RYK","Y/OYP","G/GBP","O/ROY","K/OPK","R/RPK","K/YPK","K/OGK","G/OYG","Y/ROY","P/GBP","O/OYB","R/RGP","R/RYP","Y/RYG","P/ROP","R/RGB","B/YBP","K/OYK","K/RYK","B/BPK","O/OYK","Y/YBP","G/RGB","B/GBP","Y/OYK","G/YGB","B/RYB","P/YGP","Y/RYP","B/RBK","R/ROK","K/GPK","G/YGK","G/GPK","B/YGB","P/RPK","O/OPK","P/GPK","O/OYP","P/RBP","O/ROP","B/YBK","G/RGP","R/RYB","R/RGK","K/RBK","O/OYG","P/OYP","R/ROY","B/GBK","R/RYK","B/ROB","O/OGP","Y/YBK","Y/YGP","K/BPK","O/OGB","Y/YPK","R/RBK","K/YBK","B/RGB"],"moves":[0,1,1,0,1,1,1,0,0,1,0],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player"]}
11	{"format":"mantis-game","version":1,"rules":"standard","goal":10,"players":["Ana","Snap"],"first":0,"deck":["Y/YGK","R/RYP","B/RBK","O/ROG","P/YGP","K/OYK","P/ROP","P/RGP","Y/YGB","G/RYG","K/GBK","R/RGP","P/BPK","R/RGB","P/RPK","G/OGP","B/GBP","O/OYK","B/RBP","O/OBP","G/OGK","Y/OYB","O/OGP","B/OGB","K/YBK","G/ROG","B/RYB","K/YGK","Y/YGP","B/GBK","P/GBP","O/OPK","R/ROB","B/OYB","G/RGP","O/OGB","R/ROY","K/RPK","R/ROK","G/YGP","Y/ROY","P/YBP","P/OBP","G/RGB","P/GPK","R/RYB","Y/OYP","B/RGB","G/GBP","O/OYB","R/RBK","K/BPK","G/OYG","O/ROP","O/OGK","K/RGK","Y/RYB","P/OPK","O/ROK","R/RPK","B/ROB","K/RBK","K/YPK","Y/OYK","P/OGP","B/YBK","R/RBP","P/YPK","B/OBP","R/RGK","O/OBK","K/OBK","P/RYP","Y/YPK","B/OBK","G/OGB","B/YBP","K/RYK","B/BPK","Y/RYG","R/ROG","Y/OYG","B/YGB","Y/YBK","P/RBP","G/YGK","Y/YBP","O/OYP","P/OYP","R/RYK","O/ROY","K/OGK","G/YGB","G/GBK","Y/RYK","R/ROP","O/ROB","K/GPK","G/GPK","K/OPK","Y/RYP","K/ROK","G/RGK","R/RYG","O/OYG"],"moves":[0,1,1,0,1,1,1,0,1,0,1,1,1,0,1],"bots":[null,"greedy"],"by":["player","bot","player","player","bot","player","bot","player","bot","player","bot","player","bot","player","bot"]}
12	{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["You","Snap"],"first":0,"deck":["P/OYP","Y/YBP","O/OPK","B/YBK","O/OGP","P/BPK","O/ROK","Y/OYG","P/RYP","Y/RYB","B/BPK","K/YGK","B/GBP","O/OYB","O/OYK","G/YGP","B/OYB","G/YGK","O/OGK","G/YGB","R/RGB","K/RPK","P/GBP","R/ROG","R/RYG","O/OYP","O/OBP","R/RBP","G/GBK","Y/YGP","K/ROK","G/RGK","G/ROG","B/ROB","K/GPK","Y/OYP","R/ROP","B/YGB","K/OBK","B/GBK","O/ROB","K/OPK","K/RYK","Y/OYB","G/OGB","R/ROB","R/ROK","G/OYG","K/BPK","G/RGB","R/RPK","G/OGK","P/RBP","Y/YPK","K/GBK","Y/YGB","O/OGB","R/RBK","B/OBK","P/RGP","O/OYG","K/YPK","Y/YGK","Y/RYG","P/YPK","P/ROP","B/RYB","O/OBK","R/RYB","K/RGK","Y/RYP","B/OGB","R/ROY","G/RYG","G/RGP","P/OPK","B/RBK","K/RBK","P/GPK","P/YGP","P/OGP","Y/ROY","P/YBP","K/YBK","K/OGK","R/RGK","G/GPK","B/YBP","O/ROP","G/OGP","B/RGB","R/RYP","B/OBP","P/RPK","P/OBP","O/ROG","R/RGP","O/ROY","R/RYK","Y/YBK","K/OYK","Y/OYK","G/GBP","B/RBP","Y/RYK"],"moves":[0,1,1,1,0,1,0],"bots":[null,"greedy"],"by":["player","bot","player","bot","player","bot","player"]}
14	{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Guest","Ben"],"first":0,"deck":["R/RPK","O/OYK","B/YGB","Y/OYK","Y/RYK","K/GBK","R/RBK","B/YBP","Y/YGK","G/RGP","P/BPK","K/RGK","B/OYB","R/ROB","P/GPK","P/OPK","K/OGK","R/RBP","P/OGP","O/OGB","Y/YPK","G/YGB","O/ROB","Y/YGB","B/BPK","O/OYB","B/OGB","R/RGK","O/OBP","K/YGK","B/OBK","R/RYK","P/RGP","R/ROP","G/OGK","G/RGK","P/ROP","Y/OYB","G/OGB","G/OGP","K/OPK","R/ROY","P/YPK","P/GBP","P/RPK","R/RGP","B/RYB","B/ROB","B/YBK","Y/YBP","R/RYG","R/ROG","G/YGK","O/OGK","G/RGB","P/YBP","K/RYK","K/RPK","Y/ROY","G/OYG","G/GBP","G/GBK","K/YBK","Y/OYP","B/RGB","O/OYP","Y/YGP","B/RBK","O/ROP","K/BPK","O/OGP","P/YGP","P/RBP","G/ROG","G/YGP","B/GBP","Y/RYB","P/OYP","Y/YBK","B/OBP","B/RBP","R/RYB","B/GBK","O/ROK","K/OYK","G/GPK","K/OBK","O/ROY","Y/RYG","Y/RYP","O/ROG","O/OYG","P/RYP","R/ROK","R/RGB","K/YPK","K/ROK","G/RYG","Y/OYG","K/RBK","O/OPK","O/OBK","P/OBP","R/RYP","K/GPK"],"moves":[0,1,1,1,0,0,1,0,0,0,1,1,1],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player","player","player"]}
\.


--
-- Data for Name: seasons; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.seasons (id, name, since, until) FROM stdin;
1	Autumn	2025-09-01	2025-11-30
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.seats (match_id, seat, kind, player_id, name, score, won, place) FROM stdin;
1	0	player	1	\N	10	t	\N
1	1	player	2	\N	7	f	\N
1	2	player	3	\N	3	f	\N
1	3	guest	\N	Guest	1	f	\N
2	0	player	2	\N	10	t	\N
2	1	player	1	\N	5	f	\N
2	2	player	4	\N	4	f	\N
3	0	player	3	\N	15	t	\N
3	1	player	5	\N	9	f	\N
4	0	player	1	\N	8	f	\N
4	1	player	2	\N	8	t	\N
4	2	player	4	\N	2	f	\N
5	0	player	1	\N	10	t	\N
5	2	player	7	\N	0	f	\N
5	3	player	8	\N	2	f	\N
6	0	player	1	\N	4	f	\N
6	2	player	7	\N	4	f	\N
7	1	player	7	\N	10	t	\N
7	3	player	8	\N	5	f	\N
8	0	player	4	\N	10	t	\N
8	1	player	5	\N	6	f	\N
8	2	player	7	\N	2	f	\N
9	0	player	1	\N	7	t	\N
9	1	player	2	\N	4	f	\N
9	2	guest	\N	zoë	0	f	\N
10	0	player	3	\N	6	t	\N
10	1	player	5	\N	3	f	\N
11	0	player	1	\N	6	f	\N
11	1	bot	\N	Snap	10	t	\N
12	0	guest	\N	You	6	t	\N
12	1	bot	\N	Snap	5	f	\N
5	1	player	2	\N	6	f	\N
6	1	player	2	\N	11	t	\N
7	0	player	2	\N	3	f	\N
6	3	guest	\N	Guest	8	f	\N
7	2	guest	\N	Guest	7	f	\N
13	1	player	1	\N	6	f	\N
13	2	player	2	\N	1	f	\N
14	1	player	2	\N	6	t	\N
13	0	guest	\N	Guest	10	t	\N
14	0	guest	\N	Guest	4	f	\N
\.


--
-- Data for Name: sittings; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.sittings (evening_id, round, number, entrants, match_id, room_uid, room_code) FROM stdin;
\.


--
-- Data for Name: sources; Type: TABLE DATA; Schema: mantis_results; Owner: -
--

COPY mantis_results.sources (key, match_id) FROM stdin;
form:1c94223ab7146c55d6de104de887c476	1
mantis:405c4761-a183-49f6-8731-4ac34483faa0	1
form:1e1eff88738a1ebd4c5f3ae10b442b03	2
mantis:8b350b12-4278-4d30-9f2d-deabbb02e832	2
form:64c07ba156894946f0a46539fac12a4e	3
mantis:b19ce07a-cfb9-47b8-a2f6-4f60f709d790	3
form:72ee5944190b49c24fb39308e10ad337	4
mantis:41f5b834-9546-4cbf-8e0d-e78139ec882a	4
mantis:91fda71e-5ebf-4ec4-9712-adc2d3ff7786	5
mantis:7d8f42f3-c200-4b86-9a8e-4e7cda918e98	6
mantis:8c831db8-e74c-4e78-8143-e556c7f5f14a	7
mantis:6eff1a47-1a4c-4f68-bf62-d4423b0e2b4e	8
game:table:12fa468355e9bfc8b542172677798832:1	9
mantis:2c78d9ca-be3d-4198-a6ae-205b350b87c6	9
game:table:c4b8bee532856565b07e6f384c0489f4:1	10
mantis:b7f19712-b48e-4b3f-9f80-679d91b6ceab	10
game:table:248e6ab3f88728b6316cd07da9a68eff:1	11
mantis:4a0116c6-167a-497d-870c-b6a323b43f80	11
game:table:1e2f8009d6d57a27d7fbe7e32681c1cf:1	12
mantis:ffb28ca8-c8ce-4be5-8089-cb4f81948935	12
form:2536a6c91d94def402687c800322901c	13
mantis:7855d975-0b42-46b5-9485-ce8fb8242cac	13
game:table:f72f2b4e521a1e75427172b6c7d971fb:1	14
mantis:054a81c0-e190-4370-84fe-ea2985f33d54	14
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.alembic_version (version_num) FROM stdin;
0005
\.


--
-- Data for Name: champions; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.champions (season_id, player_id) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.changes (id, match_id, what, role, person, at) FROM stdin;
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.claims (player_id, person, after_match) FROM stdin;
1	5fc7e15eea9ecbc3779beb7d	0
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.entrants (evening_id, number, player_id, guest_name, phone, here) FROM stdin;
\.


--
-- Data for Name: evenings; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.evenings (id, uid, code, name, rules, size, rounds, begun, day, goal, finished) FROM stdin;
\.


--
-- Data for Name: leavers; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.leavers (id, player_id) FROM stdin;
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.matches (id, played_on, rules, house_goal, unrated, deleted, edited, origin, source_changed) FROM stdin;
1	2026-01-16	standard	6	\N	f	f	["2026-01-16",[["ana",6,true],["ben",4,false]]]	
\.


--
-- Data for Name: merges; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.merges (former_id, player_id) FROM stdin;
\.


--
-- Data for Name: names; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.names (key, name, player_id) FROM stdin;
ana	Ana	1
ben	Ben	2
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.players (id, name) FROM stdin;
1	Ana
2	Ben
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.records (match_id, record) FROM stdin;
1	{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben"],"first":0,"deck":["Y/YGK","P/YBP","B/YBP","O/ROP","K/GPK","R/RYB","O/OYB","P/GBP","P/RPK","K/OYK","Y/ROY","B/GBK","B/YGB","R/RGB","K/RGK","O/OBK","O/OGB","G/OGK","O/ROB","G/GBP","Y/RYP","K/BPK","G/OGP","R/ROB","R/RBP","O/ROY","O/OYK","O/OGP","G/GPK","K/OGK","G/GBK","P/OPK","O/OBP","O/OGK","B/OBP","K/RPK","R/RGK","R/ROG","B/RBP","B/ROB","O/ROG","P/RGP","B/OGB","O/OYP","G/YGP","R/ROK","B/OBK","P/RBP","K/OBK","Y/YBK","R/RGP","G/OGB","B/GBP","K/YPK","P/BPK","G/RGB","B/RBK","G/OYG","B/OYB","Y/YGB","P/OGP","Y/OYK","P/YPK","R/RYG","P/RYP","R/RYP","R/ROY","O/OYG","B/BPK","P/ROP","P/GPK","O/ROK","G/RYG","G/RGK","O/OPK","P/OYP","R/RBK","Y/YGP","Y/RYK","Y/YPK","G/RGP","Y/YBP","Y/RYB","P/OBP","B/YBK","G/ROG","K/RBK","G/YGK","B/RYB","K/YBK","Y/OYB","B/RGB","K/RYK","K/YGK","P/YGP","R/RPK","R/RYK","Y/RYG","K/ROK","K/GBK","Y/OYP","K/OPK","Y/OYG","G/YGB","R/ROP"],"moves":[0,1,1,1,0,0,0,1,1,1,0],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player"]}
\.


--
-- Data for Name: seasons; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.seasons (id, name, since, until) FROM stdin;
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.seats (match_id, seat, kind, player_id, name, score, won, place) FROM stdin;
1	0	player	1	\N	6	t	\N
1	1	player	2	\N	4	f	\N
\.


--
-- Data for Name: sittings; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.sittings (evening_id, round, number, entrants, match_id, room_uid, room_code) FROM stdin;
\.


--
-- Data for Name: sources; Type: TABLE DATA; Schema: mantis_results_190510053; Owner: -
--

COPY mantis_results_190510053.sources (key, match_id) FROM stdin;
game:table:8cf0b4a854536ad5c6c8bfab7d74b0f7:1	1
mantis:7583b9ef-d924-46a9-9ca9-a6ad89a331bd	1
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.alembic_version (version_num) FROM stdin;
0005
\.


--
-- Data for Name: champions; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.champions (season_id, player_id) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.changes (id, match_id, what, role, person, at) FROM stdin;
1	1	entered	organiser	4c438758886f611baecbca92	1768564867.8168511
2	2	entered	organiser	4c438758886f611baecbca92	1768564872.5383294
3	3	entered	organiser	4c438758886f611baecbca92	1768564873.3792157
4	4	entered	organiser	4c438758886f611baecbca92	1768564874.1624146
5	5	entered	organiser	4c438758886f611baecbca92	1768564874.8390539
6	6	entered	organiser	4c438758886f611baecbca92	1768564875.8410702
7	7	entered	organiser	4c438758886f611baecbca92	1768564881.6231198
8	8	entered	organiser	4c438758886f611baecbca92	1768564882.1751375
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.claims (player_id, person, after_match) FROM stdin;
1	07b1250a6cf2f0fd6faffad7	0
2	c2a11af2752ad0037de7e2e0	0
3	73f953de2998436e950f034a	0
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.entrants (evening_id, number, player_id, guest_name, phone, here) FROM stdin;
1	1	2	\N	\N	t
1	2	4	\N	\N	t
1	3	5	\N	\N	t
1	4	6	\N	\N	t
1	5	1	\N	\N	t
1	6	3	\N	\N	t
2	1	3	\N	\N	t
2	2	2	\N	16cbf558eafa87f5a5c4abb9364b426c311068916dc12e1128ed63317f8cdcf2	t
2	3	4	\N	a8bbd5ce36f56319a2ab6b7288e5163b26626bac030b21e78cefd4c2df1f80f3	t
2	4	5	\N	ce59bc684ad09da60d64714c8e4b9c5dc5acbcbf3f8a438e17994941392b55b8	t
2	5	6	\N	ce59bc684ad09da60d64714c8e4b9c5dc5acbcbf3f8a438e17994941392b55b8	t
2	6	\N	Eli	54b6964e3f9a71b3f356f9a6766b89bd6d4207d6d413d116e2dc88a6e9bcb917	t
2	7	7	\N	71d63978b9e6b2d69fdc7fdc385bc41f7b8cec967ff5a54003a4380ce73dca4c	t
\.


--
-- Data for Name: evenings; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.evenings (id, uid, code, name, rules, size, rounds, begun, day, goal, finished) FROM stdin;
1	8b7a049c-e225-46af-b995-97703988c604	bh9tzukyd9	Cup	standard	3	2	3	2025-12-12	6	t
2	cf8c6f67-aacb-47d3-bf1f-91325ef6e7a0	gwg5upyurc	Friday	standard	3	3	2	2026-01-17	6	f
\.


--
-- Data for Name: leavers; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.leavers (id, player_id) FROM stdin;
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.matches (id, played_on, rules, house_goal, unrated, deleted, edited, origin, source_changed) FROM stdin;
1	2025-12-05	standard	\N	\N	f	f	["2025-12-05",[["fay",10,true],["ana",4,false],["eli",5,false]]]	
2	2025-12-12	standard	6	\N	f	f	["2025-12-12",[["dee",1,false],["eli",6,true],["fay",4,false]]]	
3	2025-12-12	standard	6	\N	f	f	["2025-12-12",[["zo\\u00eb",2,false],["ana",6,true],["ben",4,false]]]	
4	2025-12-12	standard	6	\N	f	f	["2025-12-12",[["eli",1,false],["fay",6,true],["zo\\u00eb",4,false]]]	
5	2025-12-12	standard	6	\N	f	f	["2025-12-12",[["ana",2,false],["ben",6,true],["dee",4,false]]]	
6	2025-12-12	standard	6	\N	f	f	["2025-12-12",[["fay",1,false],["ben",6,true],["ana",4,false]]]	
7	2026-01-17	standard	6	\N	f	f	["2026-01-17",[["ben",1,false],["ana",6,true],["dee",4,false]]]	
8	2026-01-17	standard	6	\N	f	f	["2026-01-17",[["faye",2,false],["",6,true],["zo\\u00eb",4,false]]]	
\.


--
-- Data for Name: merges; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.merges (former_id, player_id) FROM stdin;
\.


--
-- Data for Name: names; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.names (key, name, player_id) FROM stdin;
eli	Eli	1
ana	Ana	2
fay	Fay	3
ben	Ben	4
zoë	Zoë	5
dee	Dee	6
faye	Faye	3
ivy	Ivy	7
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.players (id, name) FROM stdin;
1	Eli
2	Ana
4	Ben
5	Zoë
6	Dee
3	Faye
7	Ivy
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.records (match_id, record) FROM stdin;
\.


--
-- Data for Name: seasons; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.seasons (id, name, since, until) FROM stdin;
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.seats (match_id, seat, kind, player_id, name, score, won, place) FROM stdin;
1	0	player	3	\N	10	t	\N
1	1	player	2	\N	4	f	\N
1	2	player	1	\N	5	f	\N
2	0	player	6	\N	1	f	\N
2	1	player	1	\N	6	t	\N
2	2	player	3	\N	4	f	\N
3	0	player	5	\N	2	f	\N
3	1	player	2	\N	6	t	\N
3	2	player	4	\N	4	f	\N
4	0	player	1	\N	1	f	\N
4	1	player	3	\N	6	t	\N
4	2	player	5	\N	4	f	\N
5	0	player	2	\N	2	f	\N
5	1	player	4	\N	6	t	\N
5	2	player	6	\N	4	f	\N
6	0	player	3	\N	1	f	\N
6	1	player	4	\N	6	t	\N
6	2	player	2	\N	4	f	\N
7	0	player	4	\N	1	f	\N
7	1	player	2	\N	6	t	\N
7	2	player	6	\N	4	f	\N
8	0	player	3	\N	2	f	\N
8	1	guest	\N	Eli	6	t	\N
8	2	player	5	\N	4	f	\N
\.


--
-- Data for Name: sittings; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.sittings (evening_id, round, number, entrants, match_id, room_uid, room_code) FROM stdin;
1	1	1	[4, 5, 6]	2	\N	\N
1	1	2	[3, 1, 2]	3	\N	\N
1	2	1	[5, 6, 3]	4	\N	\N
1	2	2	[1, 2, 4]	5	\N	\N
1	3	1	[6, 2, 1]	6	\N	\N
2	2	2	[5, 3, 1]	\N	\N	\N
2	1	1	[3, 2, 5]	7	\N	\N
2	1	2	[1, 6, 4]	8	\N	\N
2	3	1	[6, 1, 5, 2]	\N	\N	\N
2	3	2	[4, 7, 3]	\N	\N	\N
2	2	1	[2, 4, 6]	\N	994ea19a3e09c103fd22cec8120a9d72	HXH3Y
\.


--
-- Data for Name: sources; Type: TABLE DATA; Schema: mantis_results_2; Owner: -
--

COPY mantis_results_2.sources (key, match_id) FROM stdin;
form:9287d1b4a15052bbb7cf6120c72841ae	1
mantis:035f134a-3083-4fb1-a7bf-123cd9fe19a7	1
mantis:14057f4e-11c3-4fdc-8aa5-316377058de3	2
mantis:646a2ac9-cb49-4d05-ba72-902616c78ec1	3
mantis:3195fa95-e726-4bbe-bf64-830d8705851b	4
mantis:b7fbd178-d477-4818-89f3-28edaa6f0b47	5
mantis:633c15a2-2956-4cef-bfc7-beee94b49fce	6
mantis:02848d0c-4cfa-498b-9412-fa4716728fe8	7
mantis:f5b95c5f-719a-4b97-87fb-886b80296034	8
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.alembic_version (version_num) FROM stdin;
0005
\.


--
-- Data for Name: champions; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.champions (season_id, player_id) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.changes (id, match_id, what, role, person, at) FROM stdin;
1	1	entered	organiser	26fef9e17eb3a4b7245257d3	1768564828.774689
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.claims (player_id, person, after_match) FROM stdin;
1	26fef9e17eb3a4b7245257d3	0
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.entrants (evening_id, number, player_id, guest_name, phone, here) FROM stdin;
\.


--
-- Data for Name: evenings; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.evenings (id, uid, code, name, rules, size, rounds, begun, day, goal, finished) FROM stdin;
\.


--
-- Data for Name: leavers; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.leavers (id, player_id) FROM stdin;
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.matches (id, played_on, rules, house_goal, unrated, deleted, edited, origin, source_changed) FROM stdin;
1	2025-12-05	standard	\N	\N	f	f	["2025-12-05",[["ana",10,true],["cy",4,false],["\\u674e\\u660e",7,false]]]	
\.


--
-- Data for Name: merges; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.merges (former_id, player_id) FROM stdin;
\.


--
-- Data for Name: names; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.names (key, name, player_id) FROM stdin;
ana	Ana	1
cy	Cy	2
李明	李明	3
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.players (id, name) FROM stdin;
1	Ana
2	Cy
3	李明
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.records (match_id, record) FROM stdin;
\.


--
-- Data for Name: seasons; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.seasons (id, name, since, until) FROM stdin;
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.seats (match_id, seat, kind, player_id, name, score, won, place) FROM stdin;
1	0	player	1	\N	10	t	\N
1	1	player	2	\N	4	f	\N
1	2	player	3	\N	7	f	\N
\.


--
-- Data for Name: sittings; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.sittings (evening_id, round, number, entrants, match_id, room_uid, room_code) FROM stdin;
\.


--
-- Data for Name: sources; Type: TABLE DATA; Schema: mantis_results_3; Owner: -
--

COPY mantis_results_3.sources (key, match_id) FROM stdin;
form:e812f3ec443680ab68c8e20c81835c9a	1
mantis:99e11628-8775-4d3b-ae61-ab1b9b2686fe	1
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: mantis_rooms; Owner: -
--

COPY mantis_rooms.alembic_version (version_num) FROM stdin;
0003
\.


--
-- Data for Name: days; Type: TABLE DATA; Schema: mantis_rooms; Owner: -
--

COPY mantis_rooms.days (day, number) FROM stdin;
2026-01-16	1
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: mantis_rooms; Owner: -
--

COPY mantis_rooms.games (uid, round, record, bots, unrated, played_on, filed, club) FROM stdin;
12fa468355e9bfc8b542172677798832	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\\u00eb"], "first": 0, "deck": ["G/OGK", "G/OGP", "P/YGP", "O/ROB", "G/YGK", "K/OGK", "O/OYB", "P/OBP", "B/OGB", "K/GPK", "Y/RYK", "R/ROK", "P/RGP", "O/OYP", "P/OYP", "B/RGB", "O/OGB", "B/OYB", "G/RGP", "K/GBK", "R/ROG", "O/OGK", "O/OYK", "R/ROY", "Y/RYG", "Y/OYK", "K/ROK", "O/OBK", "B/BPK", "B/YGB", "K/BPK", "Y/YGK", "B/GBK", "Y/YBP", "B/RBK", "P/YPK", "P/GBP", "Y/ROY", "K/RYK", "Y/OYB", "O/OBP", "O/OPK", "P/ROP", "G/YGP", "K/YGK", "B/RYB", "G/OYG", "K/OPK", "R/RYB", "K/RBK", "Y/YGP", "K/YBK", "B/ROB", "G/GPK", "P/OPK", "B/GBP", "G/OGB", "R/ROP", "O/ROK", "R/RBK", "G/RYG", "B/YBK", "R/RPK", "G/RGK", "Y/OYP", "Y/YBK", "R/RYK", "B/OBK", "P/RYP", "R/RYG", "R/RGK", "K/YPK", "P/RBP", "G/GBP", "K/RPK", "Y/RYP", "K/RGK", "R/RBP", "B/OBP", "B/YBP", "G/GBK", "O/OYG", "P/GPK", "Y/RYB", "Y/YPK", "P/BPK", "R/RGB", "Y/YGB", "R/ROB", "R/RGP", "O/OGP", "B/RBP", "O/ROP", "K/OYK", "G/ROG", "G/YGB", "P/OGP", "Y/OYG", "K/OBK", "O/ROY", "P/YBP", "R/RYP", "O/ROG", "P/RPK", "G/RGB"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0], "bots": [null, null, null], "by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "filing": {"guests": [2], "club": 1, "ended": 1768564847.1444118, "people": ["c2a11af2752ad0037de7e2e0", "98b99a7e55e77acbf06c0906", "060e173ecf0c97283e1c956d"], "moved_by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "asked_coach": []}}	[]	\N	2026-01-16	t	\N
c4b8bee532856565b07e6f384c0489f4	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Zo\\u00eb", "Dee"], "first": 0, "deck": ["G/OGP", "B/OGB", "R/RYG", "O/OBP", "Y/YGK", "P/RGP", "O/OBK", "Y/RYB", "B/OBK", "K/ROK", "P/OGP", "G/ROG", "Y/OYG", "P/RYP", "G/YGP", "G/RGK", "R/RBP", "B/OBP", "G/OGB", "P/OPK", "P/YPK", "P/YBP", "K/GBK", "P/BPK", "K/OBK", "O/ROG", "K/YGK", "G/OGK", "B/OYB", "O/ROK", "Y/OYB", "O/ROB", "G/GBK", "Y/YGB", "O/OGK", "R/ROB", "G/RYG", "P/OBP", "R/ROP", "K/RPK", "K/RGK", "R/ROG", "B/RBP", "Y/RYK", "Y/OYP", "G/GBP", "O/ROY", "K/OPK", "R/RPK", "K/YPK", "K/OGK", "G/OYG", "Y/ROY", "P/GBP", "O/OYB", "R/RGP", "R/RYP", "Y/RYG", "P/ROP", "R/RGB", "B/YBP", "K/OYK", "K/RYK", "B/BPK", "O/OYK", "Y/YBP", "G/RGB", "B/GBP", "Y/OYK", "G/YGB", "B/RYB", "P/YGP", "Y/RYP", "B/RBK", "R/ROK", "K/GPK", "G/YGK", "G/GPK", "B/YGB", "P/RPK", "O/OPK", "P/GPK", "O/OYP", "P/RBP", "O/ROP", "B/YBK", "G/RGP", "R/RYB", "R/RGK", "K/RBK", "O/OYG", "P/OYP", "R/ROY", "B/GBK", "R/RYK", "B/ROB", "O/OGP", "Y/YBK", "Y/YGP", "K/BPK", "O/OGB", "Y/YPK", "R/RBK", "K/YBK", "B/RGB"], "moves": [0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0], "bots": [null, null], "by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "filing": {"guests": [], "club": 1, "ended": 1768564849.8560135, "people": ["d4209841fca9b3d81c62b1fa", "4fe1023dbd72f44407e6315c"], "moved_by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "asked_coach": []}}	[]	\N	2026-01-16	t	\N
248e6ab3f88728b6316cd07da9a68eff	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 10, "players": ["Ana", "Snap"], "first": 0, "deck": ["Y/YGK", "R/RYP", "B/RBK", "O/ROG", "P/YGP", "K/OYK", "P/ROP", "P/RGP", "Y/YGB", "G/RYG", "K/GBK", "R/RGP", "P/BPK", "R/RGB", "P/RPK", "G/OGP", "B/GBP", "O/OYK", "B/RBP", "O/OBP", "G/OGK", "Y/OYB", "O/OGP", "B/OGB", "K/YBK", "G/ROG", "B/RYB", "K/YGK", "Y/YGP", "B/GBK", "P/GBP", "O/OPK", "R/ROB", "B/OYB", "G/RGP", "O/OGB", "R/ROY", "K/RPK", "R/ROK", "G/YGP", "Y/ROY", "P/YBP", "P/OBP", "G/RGB", "P/GPK", "R/RYB", "Y/OYP", "B/RGB", "G/GBP", "O/OYB", "R/RBK", "K/BPK", "G/OYG", "O/ROP", "O/OGK", "K/RGK", "Y/RYB", "P/OPK", "O/ROK", "R/RPK", "B/ROB", "K/RBK", "K/YPK", "Y/OYK", "P/OGP", "B/YBK", "R/RBP", "P/YPK", "B/OBP", "R/RGK", "O/OBK", "K/OBK", "P/RYP", "Y/YPK", "B/OBK", "G/OGB", "B/YBP", "K/RYK", "B/BPK", "Y/RYG", "R/ROG", "Y/OYG", "B/YGB", "Y/YBK", "P/RBP", "G/YGK", "Y/YBP", "O/OYP", "P/OYP", "R/RYK", "O/ROY", "K/OGK", "G/YGB", "G/GBK", "Y/RYK", "R/ROP", "O/ROB", "K/GPK", "G/GPK", "K/OPK", "Y/RYP", "K/ROK", "G/RGK", "R/RYG", "O/OYG"], "moves": [0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1], "bots": [null, "greedy"], "by": ["player", "bot", "player", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot"], "filing": {"guests": [], "club": 1, "ended": 1768564851.9137087, "people": ["c2a11af2752ad0037de7e2e0", null], "moved_by": ["player", "bot", "player", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot"], "asked_coach": []}}	[1]	\N	2026-01-16	t	\N
1e2f8009d6d57a27d7fbe7e32681c1cf	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["You", "Snap"], "first": 0, "deck": ["P/OYP", "Y/YBP", "O/OPK", "B/YBK", "O/OGP", "P/BPK", "O/ROK", "Y/OYG", "P/RYP", "Y/RYB", "B/BPK", "K/YGK", "B/GBP", "O/OYB", "O/OYK", "G/YGP", "B/OYB", "G/YGK", "O/OGK", "G/YGB", "R/RGB", "K/RPK", "P/GBP", "R/ROG", "R/RYG", "O/OYP", "O/OBP", "R/RBP", "G/GBK", "Y/YGP", "K/ROK", "G/RGK", "G/ROG", "B/ROB", "K/GPK", "Y/OYP", "R/ROP", "B/YGB", "K/OBK", "B/GBK", "O/ROB", "K/OPK", "K/RYK", "Y/OYB", "G/OGB", "R/ROB", "R/ROK", "G/OYG", "K/BPK", "G/RGB", "R/RPK", "G/OGK", "P/RBP", "Y/YPK", "K/GBK", "Y/YGB", "O/OGB", "R/RBK", "B/OBK", "P/RGP", "O/OYG", "K/YPK", "Y/YGK", "Y/RYG", "P/YPK", "P/ROP", "B/RYB", "O/OBK", "R/RYB", "K/RGK", "Y/RYP", "B/OGB", "R/ROY", "G/RYG", "G/RGP", "P/OPK", "B/RBK", "K/RBK", "P/GPK", "P/YGP", "P/OGP", "Y/ROY", "P/YBP", "K/YBK", "K/OGK", "R/RGK", "G/GPK", "B/YBP", "O/ROP", "G/OGP", "B/RGB", "R/RYP", "B/OBP", "P/RPK", "P/OBP", "O/ROG", "R/RGP", "O/ROY", "R/RYK", "Y/YBK", "K/OYK", "Y/OYK", "G/GBP", "B/RBP", "Y/RYK"], "moves": [0, 1, 1, 1, 0, 1, 0], "bots": [null, "greedy"], "by": ["player", "bot", "player", "bot", "player", "bot", "player"], "filing": {"guests": [0], "club": 1, "ended": 1768564853.4444647, "people": ["0518fa8aac09e2a1e0dbaa63", null], "moved_by": ["player", "bot", "player", "bot", "player", "bot", "player"], "asked_coach": []}}	[1]	\N	2026-01-16	t	\N
f72f2b4e521a1e75427172b6c7d971fb	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Guest", "Ben"], "first": 0, "deck": ["R/RPK", "O/OYK", "B/YGB", "Y/OYK", "Y/RYK", "K/GBK", "R/RBK", "B/YBP", "Y/YGK", "G/RGP", "P/BPK", "K/RGK", "B/OYB", "R/ROB", "P/GPK", "P/OPK", "K/OGK", "R/RBP", "P/OGP", "O/OGB", "Y/YPK", "G/YGB", "O/ROB", "Y/YGB", "B/BPK", "O/OYB", "B/OGB", "R/RGK", "O/OBP", "K/YGK", "B/OBK", "R/RYK", "P/RGP", "R/ROP", "G/OGK", "G/RGK", "P/ROP", "Y/OYB", "G/OGB", "G/OGP", "K/OPK", "R/ROY", "P/YPK", "P/GBP", "P/RPK", "R/RGP", "B/RYB", "B/ROB", "B/YBK", "Y/YBP", "R/RYG", "R/ROG", "G/YGK", "O/OGK", "G/RGB", "P/YBP", "K/RYK", "K/RPK", "Y/ROY", "G/OYG", "G/GBP", "G/GBK", "K/YBK", "Y/OYP", "B/RGB", "O/OYP", "Y/YGP", "B/RBK", "O/ROP", "K/BPK", "O/OGP", "P/YGP", "P/RBP", "G/ROG", "G/YGP", "B/GBP", "Y/RYB", "P/OYP", "Y/YBK", "B/OBP", "B/RBP", "R/RYB", "B/GBK", "O/ROK", "K/OYK", "G/GPK", "K/OBK", "O/ROY", "Y/RYG", "Y/RYP", "O/ROG", "O/OYG", "P/RYP", "R/ROK", "R/RGB", "K/YPK", "K/ROK", "G/RYG", "Y/OYG", "K/RBK", "O/OPK", "O/OBK", "P/OBP", "R/RYP", "K/GPK"], "moves": [0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 1], "bots": [null, null], "by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "filing": {"guests": [0], "club": 1, "ended": 1768564865.2430675, "people": [null, "98b99a7e55e77acbf06c0906"], "moved_by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "asked_coach": []}}	[]	\N	2026-01-16	t	\N
8cf0b4a854536ad5c6c8bfab7d74b0f7	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben"], "first": 0, "deck": ["Y/YGK", "P/YBP", "B/YBP", "O/ROP", "K/GPK", "R/RYB", "O/OYB", "P/GBP", "P/RPK", "K/OYK", "Y/ROY", "B/GBK", "B/YGB", "R/RGB", "K/RGK", "O/OBK", "O/OGB", "G/OGK", "O/ROB", "G/GBP", "Y/RYP", "K/BPK", "G/OGP", "R/ROB", "R/RBP", "O/ROY", "O/OYK", "O/OGP", "G/GPK", "K/OGK", "G/GBK", "P/OPK", "O/OBP", "O/OGK", "B/OBP", "K/RPK", "R/RGK", "R/ROG", "B/RBP", "B/ROB", "O/ROG", "P/RGP", "B/OGB", "O/OYP", "G/YGP", "R/ROK", "B/OBK", "P/RBP", "K/OBK", "Y/YBK", "R/RGP", "G/OGB", "B/GBP", "K/YPK", "P/BPK", "G/RGB", "B/RBK", "G/OYG", "B/OYB", "Y/YGB", "P/OGP", "Y/OYK", "P/YPK", "R/RYG", "P/RYP", "R/RYP", "R/ROY", "O/OYG", "B/BPK", "P/ROP", "P/GPK", "O/ROK", "G/RYG", "G/RGK", "O/OPK", "P/OYP", "R/RBK", "Y/YGP", "Y/RYK", "Y/YPK", "G/RGP", "Y/YBP", "Y/RYB", "P/OBP", "B/YBK", "G/ROG", "K/RBK", "G/YGK", "B/RYB", "K/YBK", "Y/OYB", "B/RGB", "K/RYK", "K/YGK", "P/YGP", "R/RPK", "R/RYK", "Y/RYG", "K/ROK", "K/GBK", "Y/OYP", "K/OPK", "Y/OYG", "G/YGB", "R/ROP"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0], "bots": [null, null], "by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "filing": {"guests": [], "club": 190510053, "ended": 1768564898.5290868, "people": ["5fc7e15eea9ecbc3779beb7d", "e739c447b3d73d2b765436ae"], "moved_by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "asked_coach": []}}	[]	\N	2026-01-16	t	190510053
f866d2f8d24498a928e43b660090b016	1	{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Cy"], "first": 0, "deck": ["R/RGB", "Y/OYP", "B/OGB", "Y/YBP", "K/GPK", "G/RYG", "Y/YBK", "K/OGK", "B/YGB", "O/ROK", "P/RYP", "B/BPK", "K/GBK", "P/OGP", "B/OBP", "R/RBP", "R/ROP", "G/YGP", "Y/YGB", "B/RYB", "Y/RYK", "O/OBP", "B/GBK", "Y/RYG", "P/YPK", "R/RYK", "O/ROB", "R/RGP", "G/RGB", "P/GPK", "K/OPK", "K/RPK", "B/RBP", "R/RYB", "Y/YGP", "Y/YPK", "O/OBK", "G/YGK", "G/GBK", "P/YGP", "Y/OYK", "R/ROY", "O/OPK", "G/ROG", "K/OBK", "B/GBP", "B/YBK", "P/BPK", "G/OGK", "O/OYB", "O/OGK", "K/OYK", "O/OGB", "R/ROB", "Y/OYG", "P/RBP", "R/RPK", "R/RBK", "O/OYP", "G/OGB", "G/RGP", "Y/ROY", "K/BPK", "O/ROY", "P/OYP", "K/YBK", "P/OBP", "R/RYP", "P/RPK", "K/ROK", "G/GPK", "G/GBP", "G/RGK", "P/RGP", "O/OGP", "B/RBK", "R/RGK", "B/ROB", "R/ROG", "Y/OYB", "O/OYG", "G/YGB", "O/OYK", "R/RYG", "Y/RYP", "B/RGB", "O/ROP", "K/RYK", "R/ROK", "Y/RYB", "B/OYB", "P/ROP", "B/YBP", "K/RGK", "P/YBP", "G/OYG", "K/YGK", "P/GBP", "G/OGP", "K/YPK", "B/OBK", "O/ROG", "Y/YGK", "P/OPK", "K/RBK"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0], "bots": [null, null], "by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "filing": {"guests": [], "club": 3, "ended": 1768564909.2597637, "people": ["26fef9e17eb3a4b7245257d3", null], "moved_by": ["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"], "asked_coach": []}}	[]	\N	2026-01-16	f	\N
\.


--
-- Data for Name: holders; Type: TABLE DATA; Schema: mantis_rooms; Owner: -
--

COPY mantis_rooms.holders (code, process, report) FROM stdin;
J7RDP	1960923534	{"place":1.321591336427244,"watched":false,"token_hashes":[],"heard":[],"idle":[],"gone":[],"closed_by":null}
YKCH7	1960923534	{"place":1.8209091963360051,"watched":false,"token_hashes":[],"heard":[],"idle":[],"gone":[],"closed_by":null}
CMPY7	1960923534	{"place":1.6286483035723163,"watched":false,"token_hashes":[],"heard":[],"idle":[],"gone":[],"closed_by":null}
\.


--
-- Data for Name: rooms; Type: TABLE DATA; Schema: mantis_rooms; Owner: -
--

COPY mantis_rooms.rooms (code, stage, opened_by, changed, state, stamp) FROM stdin;
HXH3Y	playing	evening@2	1768564884.036351	{"code":"HXH3Y","uid":"994ea19a3e09c103fd22cec8120a9d72","opened_by":"evening","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.1},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"8fe94fc6cfb536e152a8392ca55e59ff332a0a38ece9d42273470671701e4ef0","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"c2a11af2752ad0037de7e2e0","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Zoë","bot":null,"token_hash":"6c698755f2e0f8b677ff161722a382095ee2c5c515af18fedd22aa253d45025f","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false},{"id":2,"name":"Eli","bot":null,"token_hash":"9e2a1ae78ce70e4ee96fa68d07c4a9a3c1eeba410ca567e484d119287a7f525f","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":false,"guest":true,"pass_vouched":false}],"waiting":[],"seats_made":3,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Zoë","Eli"],"first":0,"deck":["O/OBK","B/OBP","P/RYP","K/OYK","G/RGP","B/GBK","K/BPK","O/OBP","Y/YGP","G/OYG","P/GBP","K/OPK","K/YBK","Y/RYP","B/RBK","O/ROK","R/RGK","B/YGB","P/OBP","O/ROB","G/YGB","R/RGP","R/ROB","P/YGP","O/OYG","P/OPK","R/RBP","O/OYB","R/ROY","G/YGP","O/OGP","Y/OYG","G/RGK","P/GPK","O/ROY","P/RGP","B/OGB","Y/YBK","P/BPK","K/YGK","B/ROB","K/GBK","R/RGB","O/OYK","Y/YBP","R/RPK","G/OGB","B/RBP","K/YPK","Y/YGB","K/ROK","G/GBP","B/RGB","O/ROP","G/OGK","B/BPK","B/OBK","G/OGP","Y/RYB","K/RGK","Y/OYK","Y/OYB","K/OGK","G/GBK","Y/OYP","O/OGK","Y/YPK","G/GPK","P/ROP","O/OGB","P/RBP","K/OBK","G/YGK","K/RPK","R/RYP","O/ROG","Y/RYG","R/ROG","Y/ROY","R/RYG","P/OYP","O/OYP","K/RBK","R/RYB","Y/YGK","R/RBK","P/YBP","G/RYG","G/ROG","B/OYB","R/RYK","K/GPK","Y/RYK","K/RYK","R/ROP","P/RPK","B/YBP","B/YBK","P/YPK","G/RGB","O/OPK","B/GBP","R/ROK","P/OGP","B/RYB"],"moves":[0,1]},"moved_by":["player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":3,"club":2,"closed_by":null}	2327981215202026250
YKCH7	playing	household	1768564908.2076306	{"code":"YKCH7","uid":"8caf2adb38f9c7feb78d2eab0901a94d","opened_by":"household","settings":{"rules":"standard","goal":10,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"f461ce7760a06310d4f83708d9873cf5a76f39f37edcf8dfa1e89202d39ab361","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"c2a11af2752ad0037de7e2e0","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Ben","bot":null,"token_hash":"14b4028c189445ba5ae7194fe09238acf8d692748f2e0cc5880ad4d815e02c62","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"98b99a7e55e77acbf06c0906","vouched":false,"guest":false,"pass_vouched":false},{"id":2,"name":"Zoë","bot":null,"token_hash":"b91aa6e5c3ac06388410c75605c2764e10072505f210d6a20f0423e9b22111c0","tenure":0,"pass_hash":"4cd9e4c9b9f874d293287d936395a09f780fba7349c8d14b377d7615144852c2","pass_expires":1768565508.207357,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"d4209841fca9b3d81c62b1fa","vouched":false,"guest":false,"pass_vouched":true}],"waiting":[{"id":3,"name":"Max","bot":null,"token_hash":"840c2b287cbbffe1235183b04dd4a256cafb64a895d370c496f425ca8409e25b","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"fee8f23a535bc0d2b93315f3","vouched":false,"guest":false,"pass_vouched":false}],"seats_made":4,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","players":["Ana","Ben","Zoë"],"first":0,"deck":["K/YPK","P/OBP","P/BPK","O/OYP","Y/RYK","O/ROP","P/RPK","B/YBP","K/OPK","K/RGK","P/GBP","G/OGB","G/GBK","G/OGK","B/OBP","P/RBP","G/ROG","K/YBK","R/RBP","Y/YGK","G/RGB","G/RGK","G/OGP","P/YGP","O/ROG","O/OBK","K/RPK","Y/YBK","G/GPK","K/ROK","P/OPK","O/OGK","G/RGP","B/OGB","B/BPK","P/ROP","O/OGP","K/RYK","B/GBK","Y/YBP","K/BPK","G/YGP","Y/RYB","O/OGB","R/ROY","K/GBK","P/YPK","O/ROK","B/ROB","K/OGK","R/ROB","B/YGB","O/OBP","R/RYP","B/GBP","Y/YPK","R/ROP","Y/YGP","P/RGP","R/RPK","Y/OYB","P/GPK","B/YBK","G/RYG","O/ROB","R/RYB","O/OYG","R/RGK","Y/RYP","B/RGB","R/RYG","G/GBP","G/OYG","Y/ROY","Y/RYG","R/RYK","O/ROY","Y/OYP","P/OYP","R/ROG","Y/YGB","K/OYK","P/RYP","B/RBP","B/OYB","P/OGP","K/GPK","B/RBK","B/OBK","Y/OYG","K/YGK","Y/OYK","G/YGK","O/OYB","R/RGP","R/ROK","B/RYB","K/OBK","O/OPK","P/YBP","R/RGB","G/YGB","K/RBK","O/OYK","R/RBK"],"moves":[0,1,0,0]},"moved_by":["player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":10,"club":1,"closed_by":null}	440233284466676482
CMPY7	over	household@3	1768564909.2597637	{"code":"CMPY7","uid":"f866d2f8d24498a928e43b660090b016","opened_by":"household","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"120214ea5fb042ffc553ada65705d16492211dbf14f6ce5cf1006c5aecf8e5d7","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"26fef9e17eb3a4b7245257d3","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Cy","bot":null,"token_hash":"27ac69a6f6e3050faf290cd08c2be96d8850fa8d44524d3c974896a1b699b5d7","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Cy"],"first":0,"deck":["R/RGB","Y/OYP","B/OGB","Y/YBP","K/GPK","G/RYG","Y/YBK","K/OGK","B/YGB","O/ROK","P/RYP","B/BPK","K/GBK","P/OGP","B/OBP","R/RBP","R/ROP","G/YGP","Y/YGB","B/RYB","Y/RYK","O/OBP","B/GBK","Y/RYG","P/YPK","R/RYK","O/ROB","R/RGP","G/RGB","P/GPK","K/OPK","K/RPK","B/RBP","R/RYB","Y/YGP","Y/YPK","O/OBK","G/YGK","G/GBK","P/YGP","Y/OYK","R/ROY","O/OPK","G/ROG","K/OBK","B/GBP","B/YBK","P/BPK","G/OGK","O/OYB","O/OGK","K/OYK","O/OGB","R/ROB","Y/OYG","P/RBP","R/RPK","R/RBK","O/OYP","G/OGB","G/RGP","Y/ROY","K/BPK","O/ROY","P/OYP","K/YBK","P/OBP","R/RYP","P/RPK","K/ROK","G/GPK","G/GBP","G/RGK","P/RGP","O/OGP","B/RBK","R/RGK","B/ROB","R/ROG","Y/OYB","O/OYG","G/YGB","O/OYK","R/RYG","Y/RYP","B/RGB","O/ROP","K/RYK","R/ROK","Y/RYB","B/OYB","P/ROP","B/YBP","K/RGK","P/YBP","G/OYG","K/YGK","P/GBP","G/OGP","K/YPK","B/OBK","O/ROG","Y/YGK","P/OPK","K/RBK"],"moves":[0,1,1,1,0,0,0,1,1,0,1,1,0,1,1,1,0]},"moved_by":["player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":18,"club":3,"closed_by":null}	288528927848331536
9W7DF	over	household	1768564847.1444118	{"code":"9W7DF","uid":"12fa468355e9bfc8b542172677798832","opened_by":"household","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"a3cbea719f9cd17b19e2258cad38c1357f8ba21d99a11b42f57b185235aa0b35","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"c2a11af2752ad0037de7e2e0","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Ben","bot":null,"token_hash":"972224241cbdbc84798396aa3cdd1cbba1b4d0e1f427314f3043a47cbe9fb5ce","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"98b99a7e55e77acbf06c0906","vouched":false,"guest":false,"pass_vouched":false},{"id":2,"name":"zoë","bot":null,"token_hash":"9542c25128af86cf30075d93a3b52e822df14cc9689aed31f069ee0673782ef7","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"060e173ecf0c97283e1c956d","vouched":false,"guest":true,"pass_vouched":false}],"waiting":[],"seats_made":3,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben","zoë"],"first":0,"deck":["G/OGK","G/OGP","P/YGP","O/ROB","G/YGK","K/OGK","O/OYB","P/OBP","B/OGB","K/GPK","Y/RYK","R/ROK","P/RGP","O/OYP","P/OYP","B/RGB","O/OGB","B/OYB","G/RGP","K/GBK","R/ROG","O/OGK","O/OYK","R/ROY","Y/RYG","Y/OYK","K/ROK","O/OBK","B/BPK","B/YGB","K/BPK","Y/YGK","B/GBK","Y/YBP","B/RBK","P/YPK","P/GBP","Y/ROY","K/RYK","Y/OYB","O/OBP","O/OPK","P/ROP","G/YGP","K/YGK","B/RYB","G/OYG","K/OPK","R/RYB","K/RBK","Y/YGP","K/YBK","B/ROB","G/GPK","P/OPK","B/GBP","G/OGB","R/ROP","O/ROK","R/RBK","G/RYG","B/YBK","R/RPK","G/RGK","Y/OYP","Y/YBK","R/RYK","B/OBK","P/RYP","R/RYG","R/RGK","K/YPK","P/RBP","G/GBP","K/RPK","Y/RYP","K/RGK","R/RBP","B/OBP","B/YBP","G/GBK","O/OYG","P/GPK","Y/RYB","Y/YPK","P/BPK","R/RGB","Y/YGB","R/ROB","R/RGP","O/OGP","B/RBP","O/ROP","K/OYK","G/ROG","G/YGB","P/OGP","Y/OYG","K/OBK","O/ROY","P/YBP","R/RYP","O/ROG","P/RPK","G/RGB"],"moves":[0,1,0,0,1,0,0,1,0,0]},"moved_by":["player","player","player","player","player","player","player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":14,"club":1,"closed_by":null}	3056352912124325619
NMH74	over	household	1768564849.8560135	{"code":"NMH74","uid":"c4b8bee532856565b07e6f384c0489f4","opened_by":"household","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Zoë","bot":null,"token_hash":"5e25d0d9187af7a0975728d35d9669acc90db9e145515d97c1429ddce5ec5024","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"d4209841fca9b3d81c62b1fa","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Dee","bot":null,"token_hash":"d56cde7df0a78de237747ad62cf0cfe0f8bb7d47786e26e415eb3feac461478a","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"4fe1023dbd72f44407e6315c","vouched":true,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Zoë","Dee"],"first":0,"deck":["G/OGP","B/OGB","R/RYG","O/OBP","Y/YGK","P/RGP","O/OBK","Y/RYB","B/OBK","K/ROK","P/OGP","G/ROG","Y/OYG","P/RYP","G/YGP","G/RGK","R/RBP","B/OBP","G/OGB","P/OPK","P/YPK","P/YBP","K/GBK","P/BPK","K/OBK","O/ROG","K/YGK","G/OGK","B/OYB","O/ROK","Y/OYB","O/ROB","G/GBK","Y/YGB","O/OGK","R/ROB","G/RYG","P/OBP","R/ROP","K/RPK","K/RGK","R/ROG","B/RBP","Y/RYK","Y/OYP","G/GBP","O/ROY","K/OPK","R/RPK","K/YPK","K/OGK","G/OYG","Y/ROY","P/GBP","O/OYB","R/RGP","R/RYP","Y/RYG","P/ROP","R/RGB","B/YBP","K/OYK","K/RYK","B/BPK","O/OYK","Y/YBP","G/RGB","B/GBP","Y/OYK","G/YGB","B/RYB","P/YGP","Y/RYP","B/RBK","R/ROK","K/GPK","G/YGK","G/GPK","B/YGB","P/RPK","O/OPK","P/GPK","O/OYP","P/RBP","O/ROP","B/YBK","G/RGP","R/RYB","R/RGK","K/RBK","O/OYG","P/OYP","R/ROY","B/GBK","R/RYK","B/ROB","O/OGP","Y/YBK","Y/YGP","K/BPK","O/OGB","Y/YPK","R/RBK","K/YBK","B/RGB"],"moves":[0,1,1,0,1,1,1,0,0,1,0]},"moved_by":["player","player","player","player","player","player","player","player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":13,"club":1,"closed_by":null}	1758152479598339311
9JRPD	over	household	1768564851.9137087	{"code":"9JRPD","uid":"248e6ab3f88728b6316cd07da9a68eff","opened_by":"household","settings":{"rules":"standard","goal":10,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"0ed64287d9bff5075d8f11c6b295d910ff722bc8f6e6424c8c5b5116fcfb43dc","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"c2a11af2752ad0037de7e2e0","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Snap","bot":"greedy","token_hash":null,"tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":10,"players":["Ana","Snap"],"first":0,"deck":["Y/YGK","R/RYP","B/RBK","O/ROG","P/YGP","K/OYK","P/ROP","P/RGP","Y/YGB","G/RYG","K/GBK","R/RGP","P/BPK","R/RGB","P/RPK","G/OGP","B/GBP","O/OYK","B/RBP","O/OBP","G/OGK","Y/OYB","O/OGP","B/OGB","K/YBK","G/ROG","B/RYB","K/YGK","Y/YGP","B/GBK","P/GBP","O/OPK","R/ROB","B/OYB","G/RGP","O/OGB","R/ROY","K/RPK","R/ROK","G/YGP","Y/ROY","P/YBP","P/OBP","G/RGB","P/GPK","R/RYB","Y/OYP","B/RGB","G/GBP","O/OYB","R/RBK","K/BPK","G/OYG","O/ROP","O/OGK","K/RGK","Y/RYB","P/OPK","O/ROK","R/RPK","B/ROB","K/RBK","K/YPK","Y/OYK","P/OGP","B/YBK","R/RBP","P/YPK","B/OBP","R/RGK","O/OBK","K/OBK","P/RYP","Y/YPK","B/OBK","G/OGB","B/YBP","K/RYK","B/BPK","Y/RYG","R/ROG","Y/OYG","B/YGB","Y/YBK","P/RBP","G/YGK","Y/YBP","O/OYP","P/OYP","R/RYK","O/ROY","K/OGK","G/YGB","G/GBK","Y/RYK","R/ROP","O/ROB","K/GPK","G/GPK","K/OPK","Y/RYP","K/ROK","G/RGK","R/RYG","O/OYG"],"moves":[0,1,1,0,1,1,1,0,1,0,1,1,1,0,1]},"moved_by":["player","bot","player","player","bot","player","bot","player","bot","player","bot","player","bot","player","bot"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":17,"club":1,"closed_by":null}	3700354023845404343
NHHCY7RKDXRT	over	190510053:organiser	1768564898.5290868	{"code":"NHHCY7RKDXRT","uid":"8cf0b4a854536ad5c6c8bfab7d74b0f7","opened_by":"organiser","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Ana","bot":null,"token_hash":"ff573489508458731fc664559c037518081098042f327671b970222188f0859c","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"5fc7e15eea9ecbc3779beb7d","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Ben","bot":null,"token_hash":"a4666ca08b69125bc8c62740e573cc99debf0d5062f9ac25e63eca800410fdc6","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"e739c447b3d73d2b765436ae","vouched":false,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben"],"first":0,"deck":["Y/YGK","P/YBP","B/YBP","O/ROP","K/GPK","R/RYB","O/OYB","P/GBP","P/RPK","K/OYK","Y/ROY","B/GBK","B/YGB","R/RGB","K/RGK","O/OBK","O/OGB","G/OGK","O/ROB","G/GBP","Y/RYP","K/BPK","G/OGP","R/ROB","R/RBP","O/ROY","O/OYK","O/OGP","G/GPK","K/OGK","G/GBK","P/OPK","O/OBP","O/OGK","B/OBP","K/RPK","R/RGK","R/ROG","B/RBP","B/ROB","O/ROG","P/RGP","B/OGB","O/OYP","G/YGP","R/ROK","B/OBK","P/RBP","K/OBK","Y/YBK","R/RGP","G/OGB","B/GBP","K/YPK","P/BPK","G/RGB","B/RBK","G/OYG","B/OYB","Y/YGB","P/OGP","Y/OYK","P/YPK","R/RYG","P/RYP","R/RYP","R/ROY","O/OYG","B/BPK","P/ROP","P/GPK","O/ROK","G/RYG","G/RGK","O/OPK","P/OYP","R/RBK","Y/YGP","Y/RYK","Y/YPK","G/RGP","Y/YBP","Y/RYB","P/OBP","B/YBK","G/ROG","K/RBK","G/YGK","B/RYB","K/YBK","Y/OYB","B/RGB","K/RYK","K/YGK","P/YGP","R/RPK","R/RYK","Y/RYG","K/ROK","K/GBK","Y/OYP","K/OPK","Y/OYG","G/YGB","R/ROP"],"moves":[0,1,1,1,0,0,0,1,1,1,0]},"moved_by":["player","player","player","player","player","player","player","player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":14,"club":190510053,"closed_by":null}	3365489299864228961
RYWDR7CCPY4R	playing	100000000:visitor-971a8f633d0f142293c8430aad835944	1768564899.3347566	{"code":"RYWDR7CCPY4R","uid":"c80719286f8d9f45cb575e646406f185","opened_by":"visitor-971a8f633d0f142293c8430aad835944","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Kim","bot":null,"token_hash":"6032b0ec73aade5b5f387ddeaf688c98ded447544d24dd1c728cb6fb2f9b441d","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Lee","bot":null,"token_hash":"a03ad9c7f946a7a80bf3d21572df5c7f92c54be545a2127a8170531241d4497d","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Kim","Lee"],"first":0,"deck":["B/YGB","P/RGP","G/OGB","B/RBP","K/RBK","O/OGP","B/GBK","G/OGP","K/OPK","Y/OYP","B/OYB","K/YGK","G/RGB","P/RPK","O/OYK","P/OBP","B/RBK","R/RYK","K/YBK","O/OBK","K/OBK","R/RGP","K/YPK","K/RYK","P/RYP","K/BPK","R/ROB","K/GPK","G/GPK","R/ROK","Y/YPK","P/BPK","R/ROG","O/OGB","O/ROK","G/OGK","R/RPK","B/GBP","K/OYK","R/RBP","B/OBK","Y/ROY","Y/RYK","Y/YBP","P/OGP","G/RYG","Y/RYB","P/YPK","O/OYB","B/YBP","B/OGB","Y/OYG","K/OGK","O/ROP","R/RGK","R/RGB","O/OPK","B/ROB","B/OBP","G/GBP","G/RGP","O/OYG","Y/YGP","G/YGB","K/ROK","R/ROP","O/OYP","B/RYB","P/OYP","B/RGB","O/ROG","Y/OYB","R/RBK","Y/YGK","B/BPK","P/GBP","G/RGK","Y/RYG","G/OYG","Y/YBK","O/OGK","P/YBP","Y/OYK","G/ROG","Y/YGB","R/ROY","P/RBP","K/RGK","O/ROB","R/RYP","G/YGK","P/YGP","K/GBK","O/ROY","P/ROP","P/OPK","G/GBK","O/OBP","G/YGP","R/RYG","B/YBK","Y/RYP","K/RPK","P/GPK","R/RYB"],"moves":[0,1]},"moved_by":["player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":4,"club":100000000,"closed_by":null}	3680046085863567127
J7RDP	lobby	household	1768564907.3606753	{"code":"J7RDP","uid":"0dbf53c945f7f11e81f3c93feffaffbe","opened_by":"household","settings":{"rules":"direct","goal":6,"first":0,"odds":true,"coach":false,"timer":null,"pace":10.0},"seats":[{"id":0,"name":"Ben","bot":null,"token_hash":"d8a0530542821f91de4a1dc87262d5c5128e058bb168e467f0de295dc34c7b59","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"98b99a7e55e77acbf06c0906","vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Snap","bot":"greedy","token_hash":null,"tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":null,"vouched":true,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":null,"moved_by":[],"asked_coach":[],"round":0,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":1,"club":1,"closed_by":null}	3298525825810988320
X9NWM	over	household	1768564866.531077	{"code":"X9NWM","uid":"f72f2b4e521a1e75427172b6c7d971fb","opened_by":"household","settings":{"rules":"standard","goal":6,"first":0,"odds":false,"coach":false,"timer":null,"pace":0.0},"seats":[{"id":0,"name":"Guest","bot":null,"token_hash":"4336849fd1f81720884e5e1e51615788b1799168565a8056c6272711b142a0e8","tenure":0,"pass_hash":null,"pass_expires":0,"home":true,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":true,"person":null,"vouched":true,"guest":false,"pass_vouched":false},{"id":1,"name":"Ben","bot":null,"token_hash":"12343e9fa7012446d365cf5a02556919d6edb8b8a166d7720b022241a4c4d242","tenure":0,"pass_hash":null,"pass_expires":0,"home":false,"live":false,"stand_in":false,"stand_in_stays":false,"unnamed":false,"person":"98b99a7e55e77acbf06c0906","vouched":false,"guest":false,"pass_vouched":false}],"waiting":[],"seats_made":2,"host_id":0,"game":{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Guest","Ben"],"first":0,"deck":["R/RPK","O/OYK","B/YGB","Y/OYK","Y/RYK","K/GBK","R/RBK","B/YBP","Y/YGK","G/RGP","P/BPK","K/RGK","B/OYB","R/ROB","P/GPK","P/OPK","K/OGK","R/RBP","P/OGP","O/OGB","Y/YPK","G/YGB","O/ROB","Y/YGB","B/BPK","O/OYB","B/OGB","R/RGK","O/OBP","K/YGK","B/OBK","R/RYK","P/RGP","R/ROP","G/OGK","G/RGK","P/ROP","Y/OYB","G/OGB","G/OGP","K/OPK","R/ROY","P/YPK","P/GBP","P/RPK","R/RGP","B/RYB","B/ROB","B/YBK","Y/YBP","R/RYG","R/ROG","G/YGK","O/OGK","G/RGB","P/YBP","K/RYK","K/RPK","Y/ROY","G/OYG","G/GBP","G/GBK","K/YBK","Y/OYP","B/RGB","O/OYP","Y/YGP","B/RBK","O/ROP","K/BPK","O/OGP","P/YGP","P/RBP","G/ROG","G/YGP","B/GBP","Y/RYB","P/OYP","Y/YBK","B/OBP","B/RBP","R/RYB","B/GBK","O/ROK","K/OYK","G/GPK","K/OBK","O/ROY","Y/RYG","Y/RYP","O/ROG","O/OYG","P/RYP","R/ROK","R/RGB","K/YPK","K/ROK","G/RYG","Y/OYG","K/RBK","O/OPK","O/OBK","P/OBP","R/RYP","K/GPK"],"moves":[0,1,1,1,0,0,1,0,0,0,1,1,1]},"moved_by":["player","player","player","player","player","player","player","player","player","player","player","player","player"],"asked_coach":[],"round":1,"last_finished":null,"unrated":null,"origin":null,"receipts":[],"version":17,"club":1,"closed_by":null}	84041152058656806
\.


--
-- Name: decisions_id_seq; Type: SEQUENCE SET; Schema: mantis_people; Owner: -
--

SELECT pg_catalog.setval('mantis_people.decisions_id_seq', 57, true);


--
-- Name: games_id_seq; Type: SEQUENCE SET; Schema: mantis_people; Owner: -
--

SELECT pg_catalog.setval('mantis_people.games_id_seq', 11, true);


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.changes_id_seq', 8, true);


--
-- Name: evenings_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.evenings_id_seq', 1, false);


--
-- Name: leavers_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.leavers_id_seq', 1, true);


--
-- Name: matches_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.matches_id_seq', 1, false);


--
-- Name: players_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.players_id_seq', 10, true);


--
-- Name: seasons_id_seq; Type: SEQUENCE SET; Schema: mantis_results; Owner: -
--

SELECT pg_catalog.setval('mantis_results.seasons_id_seq', 1, true);


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.changes_id_seq', 1, false);


--
-- Name: evenings_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.evenings_id_seq', 1, false);


--
-- Name: leavers_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.leavers_id_seq', 1, false);


--
-- Name: matches_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.matches_id_seq', 1, false);


--
-- Name: players_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.players_id_seq', 2, true);


--
-- Name: seasons_id_seq; Type: SEQUENCE SET; Schema: mantis_results_190510053; Owner: -
--

SELECT pg_catalog.setval('mantis_results_190510053.seasons_id_seq', 1, false);


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.changes_id_seq', 8, true);


--
-- Name: evenings_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.evenings_id_seq', 2, true);


--
-- Name: leavers_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.leavers_id_seq', 1, false);


--
-- Name: matches_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.matches_id_seq', 1, false);


--
-- Name: players_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.players_id_seq', 7, true);


--
-- Name: seasons_id_seq; Type: SEQUENCE SET; Schema: mantis_results_2; Owner: -
--

SELECT pg_catalog.setval('mantis_results_2.seasons_id_seq', 1, false);


--
-- Name: changes_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.changes_id_seq', 1, true);


--
-- Name: evenings_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.evenings_id_seq', 1, false);


--
-- Name: leavers_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.leavers_id_seq', 1, false);


--
-- Name: matches_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.matches_id_seq', 1, false);


--
-- Name: players_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.players_id_seq', 3, true);


--
-- Name: seasons_id_seq; Type: SEQUENCE SET; Schema: mantis_results_3; Owner: -
--

SELECT pg_catalog.setval('mantis_results_3.seasons_id_seq', 1, false);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_clubs; Owner: -
--

ALTER TABLE ONLY mantis_clubs.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: clubs clubs_pkey; Type: CONSTRAINT; Schema: mantis_clubs; Owner: -
--

ALTER TABLE ONLY mantis_clubs.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);


--
-- Name: removed_clubs removed_clubs_pkey; Type: CONSTRAINT; Schema: mantis_clubs; Owner: -
--

ALTER TABLE ONLY mantis_clubs.removed_clubs
    ADD CONSTRAINT removed_clubs_pkey PRIMARY KEY (id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_keys; Owner: -
--

ALTER TABLE ONLY mantis_keys.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: notes notes_pkey; Type: CONSTRAINT; Schema: mantis_keys; Owner: -
--

ALTER TABLE ONLY mantis_keys.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (name);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: analyses analyses_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (game);


--
-- Name: decisions decisions_game_turn_key; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.decisions
    ADD CONSTRAINT decisions_game_turn_key UNIQUE (game, turn);


--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);


--
-- Name: devices devices_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (key_hash, person);


--
-- Name: games games_person_source_key; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.games
    ADD CONSTRAINT games_person_source_key UNIQUE (person, source);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: memberships memberships_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.memberships
    ADD CONSTRAINT memberships_pkey PRIMARY KEY (person, club);


--
-- Name: people people_link_hash_key; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.people
    ADD CONSTRAINT people_link_hash_key UNIQUE (link_hash);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);


--
-- Name: solved_puzzles solved_puzzles_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.solved_puzzles
    ADD CONSTRAINT solved_puzzles_pkey PRIMARY KEY (person, name);


--
-- Name: tables_sat_at tables_sat_at_pkey; Type: CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.tables_sat_at
    ADD CONSTRAINT tables_sat_at_pkey PRIMARY KEY (person, uid);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: champions champions_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.champions
    ADD CONSTRAINT champions_pkey PRIMARY KEY (season_id, player_id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: claims claims_person_key; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.claims
    ADD CONSTRAINT claims_person_key UNIQUE (person);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (player_id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (evening_id, number);


--
-- Name: evenings evenings_code_key; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.evenings
    ADD CONSTRAINT evenings_code_key UNIQUE (code);


--
-- Name: evenings evenings_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.evenings
    ADD CONSTRAINT evenings_pkey PRIMARY KEY (id);


--
-- Name: evenings evenings_uid_key; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.evenings
    ADD CONSTRAINT evenings_uid_key UNIQUE (uid);


--
-- Name: leavers leavers_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.leavers
    ADD CONSTRAINT leavers_pkey PRIMARY KEY (id);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: merges merges_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.merges
    ADD CONSTRAINT merges_pkey PRIMARY KEY (former_id);


--
-- Name: names names_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (key);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: seasons seasons_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: sittings sittings_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (evening_id, round, number);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (key);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: champions champions_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.champions
    ADD CONSTRAINT champions_pkey PRIMARY KEY (season_id, player_id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: claims claims_person_key; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.claims
    ADD CONSTRAINT claims_person_key UNIQUE (person);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (player_id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (evening_id, number);


--
-- Name: evenings evenings_code_key; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.evenings
    ADD CONSTRAINT evenings_code_key UNIQUE (code);


--
-- Name: evenings evenings_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.evenings
    ADD CONSTRAINT evenings_pkey PRIMARY KEY (id);


--
-- Name: evenings evenings_uid_key; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.evenings
    ADD CONSTRAINT evenings_uid_key UNIQUE (uid);


--
-- Name: leavers leavers_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.leavers
    ADD CONSTRAINT leavers_pkey PRIMARY KEY (id);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: merges merges_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.merges
    ADD CONSTRAINT merges_pkey PRIMARY KEY (former_id);


--
-- Name: names names_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (key);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: seasons seasons_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: sittings sittings_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (evening_id, round, number);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (key);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: champions champions_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.champions
    ADD CONSTRAINT champions_pkey PRIMARY KEY (season_id, player_id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: claims claims_person_key; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.claims
    ADD CONSTRAINT claims_person_key UNIQUE (person);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (player_id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (evening_id, number);


--
-- Name: evenings evenings_code_key; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.evenings
    ADD CONSTRAINT evenings_code_key UNIQUE (code);


--
-- Name: evenings evenings_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.evenings
    ADD CONSTRAINT evenings_pkey PRIMARY KEY (id);


--
-- Name: evenings evenings_uid_key; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.evenings
    ADD CONSTRAINT evenings_uid_key UNIQUE (uid);


--
-- Name: leavers leavers_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.leavers
    ADD CONSTRAINT leavers_pkey PRIMARY KEY (id);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: merges merges_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.merges
    ADD CONSTRAINT merges_pkey PRIMARY KEY (former_id);


--
-- Name: names names_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (key);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: seasons seasons_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: sittings sittings_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (evening_id, round, number);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (key);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: champions champions_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.champions
    ADD CONSTRAINT champions_pkey PRIMARY KEY (season_id, player_id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);


--
-- Name: claims claims_person_key; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.claims
    ADD CONSTRAINT claims_person_key UNIQUE (person);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (player_id);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (evening_id, number);


--
-- Name: evenings evenings_code_key; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.evenings
    ADD CONSTRAINT evenings_code_key UNIQUE (code);


--
-- Name: evenings evenings_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.evenings
    ADD CONSTRAINT evenings_pkey PRIMARY KEY (id);


--
-- Name: evenings evenings_uid_key; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.evenings
    ADD CONSTRAINT evenings_uid_key UNIQUE (uid);


--
-- Name: leavers leavers_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.leavers
    ADD CONSTRAINT leavers_pkey PRIMARY KEY (id);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: merges merges_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.merges
    ADD CONSTRAINT merges_pkey PRIMARY KEY (former_id);


--
-- Name: names names_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (key);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: records records_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (match_id);


--
-- Name: seasons seasons_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (id);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (match_id, seat);


--
-- Name: sittings sittings_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.sittings
    ADD CONSTRAINT sittings_pkey PRIMARY KEY (evening_id, round, number);


--
-- Name: sources sources_pkey; Type: CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (key);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: mantis_rooms; Owner: -
--

ALTER TABLE ONLY mantis_rooms.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: days days_pkey; Type: CONSTRAINT; Schema: mantis_rooms; Owner: -
--

ALTER TABLE ONLY mantis_rooms.days
    ADD CONSTRAINT days_pkey PRIMARY KEY (day);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: mantis_rooms; Owner: -
--

ALTER TABLE ONLY mantis_rooms.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (uid, round);


--
-- Name: holders holders_pkey; Type: CONSTRAINT; Schema: mantis_rooms; Owner: -
--

ALTER TABLE ONLY mantis_rooms.holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (code, process);


--
-- Name: rooms rooms_pkey; Type: CONSTRAINT; Schema: mantis_rooms; Owner: -
--

ALTER TABLE ONLY mantis_rooms.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);


--
-- Name: ix_clubs_used; Type: INDEX; Schema: mantis_clubs; Owner: -
--

CREATE INDEX ix_clubs_used ON mantis_clubs.clubs USING btree (used);


--
-- Name: ix_devices_person; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_devices_person ON mantis_people.devices USING btree (person);


--
-- Name: ix_games_club; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_games_club ON mantis_people.games USING btree (club);


--
-- Name: ix_games_source; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_games_source ON mantis_people.games USING btree (source);


--
-- Name: ix_memberships_club; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_memberships_club ON mantis_people.memberships USING btree (club);


--
-- Name: ix_people_used; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_people_used ON mantis_people.people USING btree (used);


--
-- Name: ix_tables_sat_at_code; Type: INDEX; Schema: mantis_people; Owner: -
--

CREATE INDEX ix_tables_sat_at_code ON mantis_people.tables_sat_at USING btree (code);


--
-- Name: ix_changes_match_id; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_changes_match_id ON mantis_results.changes USING btree (match_id);


--
-- Name: ix_matches_played_on; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_matches_played_on ON mantis_results.matches USING btree (played_on);


--
-- Name: ix_names_player_id; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_names_player_id ON mantis_results.names USING btree (player_id);


--
-- Name: ix_seats_player_id; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_seats_player_id ON mantis_results.seats USING btree (player_id);


--
-- Name: ix_sittings_room_uid; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_sittings_room_uid ON mantis_results.sittings USING btree (room_uid);


--
-- Name: ix_sources_match_id; Type: INDEX; Schema: mantis_results; Owner: -
--

CREATE INDEX ix_sources_match_id ON mantis_results.sources USING btree (match_id);


--
-- Name: ix_changes_match_id; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_changes_match_id ON mantis_results_190510053.changes USING btree (match_id);


--
-- Name: ix_matches_played_on; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_matches_played_on ON mantis_results_190510053.matches USING btree (played_on);


--
-- Name: ix_names_player_id; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_names_player_id ON mantis_results_190510053.names USING btree (player_id);


--
-- Name: ix_seats_player_id; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_seats_player_id ON mantis_results_190510053.seats USING btree (player_id);


--
-- Name: ix_sittings_room_uid; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_sittings_room_uid ON mantis_results_190510053.sittings USING btree (room_uid);


--
-- Name: ix_sources_match_id; Type: INDEX; Schema: mantis_results_190510053; Owner: -
--

CREATE INDEX ix_sources_match_id ON mantis_results_190510053.sources USING btree (match_id);


--
-- Name: ix_changes_match_id; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_changes_match_id ON mantis_results_2.changes USING btree (match_id);


--
-- Name: ix_matches_played_on; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_matches_played_on ON mantis_results_2.matches USING btree (played_on);


--
-- Name: ix_names_player_id; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_names_player_id ON mantis_results_2.names USING btree (player_id);


--
-- Name: ix_seats_player_id; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_seats_player_id ON mantis_results_2.seats USING btree (player_id);


--
-- Name: ix_sittings_room_uid; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_sittings_room_uid ON mantis_results_2.sittings USING btree (room_uid);


--
-- Name: ix_sources_match_id; Type: INDEX; Schema: mantis_results_2; Owner: -
--

CREATE INDEX ix_sources_match_id ON mantis_results_2.sources USING btree (match_id);


--
-- Name: ix_changes_match_id; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_changes_match_id ON mantis_results_3.changes USING btree (match_id);


--
-- Name: ix_matches_played_on; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_matches_played_on ON mantis_results_3.matches USING btree (played_on);


--
-- Name: ix_names_player_id; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_names_player_id ON mantis_results_3.names USING btree (player_id);


--
-- Name: ix_seats_player_id; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_seats_player_id ON mantis_results_3.seats USING btree (player_id);


--
-- Name: ix_sittings_room_uid; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_sittings_room_uid ON mantis_results_3.sittings USING btree (room_uid);


--
-- Name: ix_sources_match_id; Type: INDEX; Schema: mantis_results_3; Owner: -
--

CREATE INDEX ix_sources_match_id ON mantis_results_3.sources USING btree (match_id);


--
-- Name: ix_games_club; Type: INDEX; Schema: mantis_rooms; Owner: -
--

CREATE INDEX ix_games_club ON mantis_rooms.games USING btree (club);


--
-- Name: ix_games_filed; Type: INDEX; Schema: mantis_rooms; Owner: -
--

CREATE INDEX ix_games_filed ON mantis_rooms.games USING btree (filed);


--
-- Name: ix_games_played_on; Type: INDEX; Schema: mantis_rooms; Owner: -
--

CREATE INDEX ix_games_played_on ON mantis_rooms.games USING btree (played_on);


--
-- Name: ix_rooms_changed; Type: INDEX; Schema: mantis_rooms; Owner: -
--

CREATE INDEX ix_rooms_changed ON mantis_rooms.rooms USING btree (changed);


--
-- Name: ix_rooms_opened_by; Type: INDEX; Schema: mantis_rooms; Owner: -
--

CREATE INDEX ix_rooms_opened_by ON mantis_rooms.rooms USING btree (opened_by);


--
-- Name: analyses analyses_game_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.analyses
    ADD CONSTRAINT analyses_game_fkey FOREIGN KEY (game) REFERENCES mantis_people.games(id) ON DELETE CASCADE;


--
-- Name: decisions decisions_game_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.decisions
    ADD CONSTRAINT decisions_game_fkey FOREIGN KEY (game) REFERENCES mantis_people.analyses(game) ON DELETE CASCADE;


--
-- Name: devices devices_person_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.devices
    ADD CONSTRAINT devices_person_fkey FOREIGN KEY (person) REFERENCES mantis_people.people(id) ON DELETE CASCADE;


--
-- Name: games games_person_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.games
    ADD CONSTRAINT games_person_fkey FOREIGN KEY (person) REFERENCES mantis_people.people(id) ON DELETE CASCADE;


--
-- Name: memberships memberships_person_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.memberships
    ADD CONSTRAINT memberships_person_fkey FOREIGN KEY (person) REFERENCES mantis_people.people(id) ON DELETE CASCADE;


--
-- Name: solved_puzzles solved_puzzles_person_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.solved_puzzles
    ADD CONSTRAINT solved_puzzles_person_fkey FOREIGN KEY (person) REFERENCES mantis_people.people(id) ON DELETE CASCADE;


--
-- Name: tables_sat_at tables_sat_at_person_fkey; Type: FK CONSTRAINT; Schema: mantis_people; Owner: -
--

ALTER TABLE ONLY mantis_people.tables_sat_at
    ADD CONSTRAINT tables_sat_at_person_fkey FOREIGN KEY (person) REFERENCES mantis_people.people(id) ON DELETE CASCADE;


--
-- Name: champions champions_season_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.champions
    ADD CONSTRAINT champions_season_id_fkey FOREIGN KEY (season_id) REFERENCES mantis_results.seasons(id);


--
-- Name: changes changes_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.changes
    ADD CONSTRAINT changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results.matches(id);


--
-- Name: claims claims_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.claims
    ADD CONSTRAINT claims_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results.players(id);


--
-- Name: entrants entrants_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.entrants
    ADD CONSTRAINT entrants_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results.evenings(id);


--
-- Name: leavers leavers_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.leavers
    ADD CONSTRAINT leavers_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results.players(id);


--
-- Name: merges merges_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.merges
    ADD CONSTRAINT merges_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results.players(id);


--
-- Name: names names_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.names
    ADD CONSTRAINT names_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results.players(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results.matches(id);


--
-- Name: seats seats_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results.matches(id);


--
-- Name: seats seats_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results.players(id);


--
-- Name: sittings sittings_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.sittings
    ADD CONSTRAINT sittings_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results.evenings(id);


--
-- Name: sittings sittings_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.sittings
    ADD CONSTRAINT sittings_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results.matches(id);


--
-- Name: sources sources_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results; Owner: -
--

ALTER TABLE ONLY mantis_results.sources
    ADD CONSTRAINT sources_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results.matches(id);


--
-- Name: champions champions_season_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.champions
    ADD CONSTRAINT champions_season_id_fkey FOREIGN KEY (season_id) REFERENCES mantis_results_190510053.seasons(id);


--
-- Name: changes changes_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.changes
    ADD CONSTRAINT changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_190510053.matches(id);


--
-- Name: claims claims_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.claims
    ADD CONSTRAINT claims_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_190510053.players(id);


--
-- Name: entrants entrants_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.entrants
    ADD CONSTRAINT entrants_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_190510053.evenings(id);


--
-- Name: leavers leavers_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.leavers
    ADD CONSTRAINT leavers_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_190510053.players(id);


--
-- Name: merges merges_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.merges
    ADD CONSTRAINT merges_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_190510053.players(id);


--
-- Name: names names_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.names
    ADD CONSTRAINT names_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_190510053.players(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_190510053.matches(id);


--
-- Name: seats seats_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_190510053.matches(id);


--
-- Name: seats seats_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_190510053.players(id);


--
-- Name: sittings sittings_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.sittings
    ADD CONSTRAINT sittings_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_190510053.evenings(id);


--
-- Name: sittings sittings_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.sittings
    ADD CONSTRAINT sittings_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_190510053.matches(id);


--
-- Name: sources sources_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_190510053; Owner: -
--

ALTER TABLE ONLY mantis_results_190510053.sources
    ADD CONSTRAINT sources_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_190510053.matches(id);


--
-- Name: champions champions_season_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.champions
    ADD CONSTRAINT champions_season_id_fkey FOREIGN KEY (season_id) REFERENCES mantis_results_2.seasons(id);


--
-- Name: changes changes_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.changes
    ADD CONSTRAINT changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_2.matches(id);


--
-- Name: claims claims_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.claims
    ADD CONSTRAINT claims_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_2.players(id);


--
-- Name: entrants entrants_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.entrants
    ADD CONSTRAINT entrants_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_2.evenings(id);


--
-- Name: leavers leavers_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.leavers
    ADD CONSTRAINT leavers_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_2.players(id);


--
-- Name: merges merges_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.merges
    ADD CONSTRAINT merges_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_2.players(id);


--
-- Name: names names_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.names
    ADD CONSTRAINT names_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_2.players(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_2.matches(id);


--
-- Name: seats seats_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_2.matches(id);


--
-- Name: seats seats_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_2.players(id);


--
-- Name: sittings sittings_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.sittings
    ADD CONSTRAINT sittings_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_2.evenings(id);


--
-- Name: sittings sittings_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.sittings
    ADD CONSTRAINT sittings_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_2.matches(id);


--
-- Name: sources sources_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_2; Owner: -
--

ALTER TABLE ONLY mantis_results_2.sources
    ADD CONSTRAINT sources_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_2.matches(id);


--
-- Name: champions champions_season_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.champions
    ADD CONSTRAINT champions_season_id_fkey FOREIGN KEY (season_id) REFERENCES mantis_results_3.seasons(id);


--
-- Name: changes changes_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.changes
    ADD CONSTRAINT changes_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_3.matches(id);


--
-- Name: claims claims_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.claims
    ADD CONSTRAINT claims_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_3.players(id);


--
-- Name: entrants entrants_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.entrants
    ADD CONSTRAINT entrants_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_3.evenings(id);


--
-- Name: leavers leavers_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.leavers
    ADD CONSTRAINT leavers_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_3.players(id);


--
-- Name: merges merges_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.merges
    ADD CONSTRAINT merges_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_3.players(id);


--
-- Name: names names_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.names
    ADD CONSTRAINT names_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_3.players(id);


--
-- Name: records records_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.records
    ADD CONSTRAINT records_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_3.matches(id);


--
-- Name: seats seats_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.seats
    ADD CONSTRAINT seats_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_3.matches(id);


--
-- Name: seats seats_player_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES mantis_results_3.players(id);


--
-- Name: sittings sittings_evening_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.sittings
    ADD CONSTRAINT sittings_evening_id_fkey FOREIGN KEY (evening_id) REFERENCES mantis_results_3.evenings(id);


--
-- Name: sittings sittings_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.sittings
    ADD CONSTRAINT sittings_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_3.matches(id);


--
-- Name: sources sources_match_id_fkey; Type: FK CONSTRAINT; Schema: mantis_results_3; Owner: -
--

ALTER TABLE ONLY mantis_results_3.sources
    ADD CONSTRAINT sources_match_id_fkey FOREIGN KEY (match_id) REFERENCES mantis_results_3.matches(id);


--
-- PostgreSQL database dump complete
--


