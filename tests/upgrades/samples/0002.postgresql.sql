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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.aliases (
    key text NOT NULL,
    ticket_id text NOT NULL,
    fingerprint text
);
CREATE TABLE public.audit (
    id text NOT NULL,
    at timestamp without time zone NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    ticket_id text,
    detail text
);
CREATE TABLE public.channels (
    name text NOT NULL,
    cursor text,
    connected_at timestamp without time zone NOT NULL,
    caught_up boolean NOT NULL,
    lease text,
    busy_until timestamp without time zone,
    last_success_at timestamp without time zone,
    last_error_at timestamp without time zone,
    last_error text
);
CREATE TABLE public.contents (
    message_id text NOT NULL,
    "position" integer NOT NULL,
    name text,
    data bytea NOT NULL
);
CREATE TABLE public.counters (
    name text NOT NULL,
    count bigint NOT NULL,
    at timestamp without time zone NOT NULL
);
CREATE TABLE public.diagnoses (
    ticket_id text NOT NULL,
    revision integer NOT NULL,
    report json NOT NULL,
    staff_report json,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.drafts (
    ticket_id text NOT NULL,
    revision integer NOT NULL,
    text text NOT NULL,
    author text NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.feedback (
    ticket_id text NOT NULL,
    cause text NOT NULL,
    is_right boolean NOT NULL,
    note text,
    author text NOT NULL,
    given_at timestamp without time zone NOT NULL
);
CREATE TABLE public.incidents (
    id text NOT NULL,
    name text,
    host text,
    cause text,
    began_at timestamp without time zone NOT NULL,
    latest_at timestamp without time zone NOT NULL,
    quiet_at timestamp without time zone,
    answer text,
    all_clear text,
    outcome text,
    ended_at timestamp without time zone
);
CREATE TABLE public.login_failures (
    key text NOT NULL,
    began_at timestamp without time zone NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public.logins (
    digest text NOT NULL,
    user_name text NOT NULL,
    is_link boolean NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.memberships (
    incident_id text NOT NULL,
    ticket_id text NOT NULL,
    belongs boolean NOT NULL,
    by_staff boolean NOT NULL,
    reply_id text
);
CREATE TABLE public.messages (
    id text NOT NULL,
    ticket_id text NOT NULL,
    "position" integer NOT NULL,
    revision integer NOT NULL,
    channel text NOT NULL,
    key text NOT NULL,
    digest text NOT NULL,
    form text NOT NULL,
    role text NOT NULL,
    private boolean NOT NULL,
    author text,
    subject text,
    written_at timestamp without time zone NOT NULL,
    size bigint NOT NULL,
    warnings json NOT NULL,
    asked json NOT NULL,
    parents json NOT NULL,
    on_list boolean NOT NULL,
    backlog boolean NOT NULL,
    unanswerable text
);
CREATE TABLE public.mutes (
    id text NOT NULL,
    cause text NOT NULL,
    channel text,
    until timestamp without time zone,
    author text NOT NULL
);
CREATE TABLE public.replies (
    id text NOT NULL,
    ticket_id text NOT NULL,
    revision integer,
    channel text NOT NULL,
    kind text NOT NULL,
    automatic boolean NOT NULL,
    author text,
    recipient text,
    answering text,
    report json NOT NULL,
    text text,
    said json NOT NULL,
    state text NOT NULL,
    error text,
    replaces text,
    post_id text,
    created_at timestamp without time zone NOT NULL,
    tries integer NOT NULL,
    tried_at timestamp without time zone,
    sent_at timestamp without time zone
);
CREATE TABLE public.rule_examples (
    rule_id text NOT NULL,
    ticket_id text NOT NULL,
    line text NOT NULL
);
CREATE TABLE public.search_texts (
    number integer NOT NULL,
    ticket_id text NOT NULL,
    words tsvector NOT NULL
);
CREATE SEQUENCE public.search_texts_number_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.search_texts_number_seq OWNED BY public.search_texts.number;
CREATE TABLE public.taught_rules (
    id text NOT NULL,
    words text NOT NULL,
    harmless boolean NOT NULL,
    category text NOT NULL,
    title text NOT NULL,
    explanation text NOT NULL,
    fix text NOT NULL,
    author text NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.tickets (
    id text NOT NULL,
    channel text NOT NULL,
    external_id text,
    url text,
    subject text NOT NULL,
    requester text,
    owner text,
    imported boolean NOT NULL,
    closed boolean NOT NULL,
    stage text NOT NULL,
    size bigint NOT NULL,
    revision integer NOT NULL,
    quiet_revision integer,
    status text NOT NULL,
    error text,
    waived json NOT NULL,
    report_revision integer,
    verdict text,
    cause text,
    category text,
    confidence text,
    policy_sends boolean NOT NULL,
    policy_reason text,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL,
    last_message_at timestamp without time zone NOT NULL,
    first_reply_at timestamp without time zone
);
CREATE TABLE public.tokens (
    name text NOT NULL,
    digest text NOT NULL,
    scopes json NOT NULL,
    created_at timestamp without time zone NOT NULL,
    window_began_at timestamp without time zone,
    window_used integer NOT NULL
);
CREATE TABLE public.tombstones (
    key text NOT NULL,
    erased_at timestamp without time zone NOT NULL,
    revives_after timestamp without time zone
);
CREATE TABLE public.traits (
    ticket_id text NOT NULL,
    key text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    seen_at timestamp without time zone NOT NULL
);
CREATE TABLE public.transcripts (
    ticket_id text NOT NULL,
    answer text,
    sheets json NOT NULL,
    timeline json
);
CREATE TABLE public.users (
    name text NOT NULL,
    password_hash text,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.work (
    id text NOT NULL,
    kind text NOT NULL,
    target text NOT NULL,
    lane text NOT NULL,
    channel text,
    ticket_id text,
    asked integer NOT NULL,
    attempts integer NOT NULL,
    delays integer NOT NULL,
    parked boolean NOT NULL,
    error text,
    due_at timestamp without time zone NOT NULL,
    woken_at timestamp without time zone,
    lease text,
    leased_until timestamp without time zone
);
ALTER TABLE ONLY public.search_texts ALTER COLUMN number SET DEFAULT nextval('public.search_texts_number_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.aliases VALUES ('d448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4', '0663729ba6d8f56f77d0496c', NULL);
INSERT INTO public.aliases VALUES ('e0ef83f56b0e0a4f646b501a69903ee13cd431da00a0171eda5d72b05d481877', '0663729ba6d8f56f77d0496c', NULL);
INSERT INTO public.aliases VALUES ('0837c51b9b20ad6af1a4c36e8d3d83122aee8c28aa56a2f9eaf6295c66a01dcf', '0663729ba9c8993ef2d1391d', 'bf09104003c2d74e6d0ec9bdc0f8924829a92b0db40207972cc03c7300846c30');
INSERT INTO public.audit VALUES ('0663729baa3733943e719901', '2026-12-25 10:16:49.307686', 'sam', 'erased a ticket', '0663729ba9f4b22a5db10f60', NULL);
INSERT INTO public.audit VALUES ('0663729bab7095805f71ec3b', '2026-12-25 10:16:49.388956', 'sam', 'confirmed a cause', '0663729ba6d8f56f77d0496c', 'memory-limit-exceeded');
INSERT INTO public.audit VALUES ('0663729bab9f9a1f6876be3e', '2026-12-25 10:16:49.400941', 'sam', 'muted a cause', NULL, 'memory-limit-exceeded in api, for good');
INSERT INTO public.audit VALUES ('0663729bacb8e81d0184be34', '2026-12-25 10:16:49.47285', 'sam', 'taught a rule', '0663729ba9c8993ef2d1391d', 'site-the-tape-robot-is-jammed-fe75');
INSERT INTO public.audit VALUES ('0663729bacf7c045d7d54346', '2026-12-25 10:16:49.489366', 'sam', 'declared an incident', NULL, '0663729bacebc0c4b385d177');
INSERT INTO public.audit VALUES ('0663729bad25c8336332b3db', '2026-12-25 10:16:49.500812', 'sam', 'added a ticket to an incident', '0663729ba9c8993ef2d1391d', '0663729bacebc0c4b385d177');
INSERT INTO public.channels VALUES ('forge', '1', '2026-12-25 10:15:48', true, NULL, NULL, '2026-12-25 10:16:49.067804', NULL, NULL);
INSERT INTO public.channels VALUES ('help', '', '2026-12-25 10:15:48', true, NULL, NULL, '2026-12-25 10:16:49.263338', NULL, NULL);
INSERT INTO public.contents VALUES ('0663729ba37b2c0fc936b777', 0, NULL, '\x4d79206a6f62203831322e30206b6565707320676f696e67206f6e20686f6c642e20497473206c6f6720736179733a0a0a30313220283831322e3030302e3030302920323032362d30322d30332031303a31353a3037204a6f62207761732068656c642e0a094572726f722066726f6d20736c6f74315f32406e6f6465352e6578616d706c652e6f72673a204a6f622068617320676f6e65206f766572206d656d6f7279206c696d6974206f662031303234206d65676162797465732e205065616b2075736167653a2031333131206d65676162797465732e0a09436f646520333420537562636f646520300a2e2e2e0a');
INSERT INTO public.contents VALUES ('0663729ba66480545419492b', 0, NULL, '\x546865206a6f622075736564206d6f7265206d656d6f7279207468616e206974207265717565737465642e0a0a606060746578740a4572726f722066726f6d20736c6f74315f32406e6f6465352e6578616d706c652e6f72673a204a6f622068617320676f6e65206f766572206d656d6f7279206c696d6974206f662031303234206d65676162797465732e205065616b2075736167653a2031333131206d65676162797465732e0a436f646520333420537562636f646520300a6060600a0a546865206578656375746520686f73742073746f70732061206a6f62207768656e20616c6c206974732070726f63657373657320746f67657468657220706173732074686520736c6f742773206d656d6f72792c2077686963682060726571756573745f6d656d6f72796020736574732e205573616765206973206f6e6c792073616d706c65642c20736f20746865206669677572652074686174204854436f6e646f72207265706f7274732063616e2062652077656c6c2062656c6f7720746865207065616b2e0a0a5768617420796f752063616e20646f3a0a0a312e2041736b20666f72206d6f7265207468616e20746865206a6f622773207065616b2e2055736520796f7572206f776e2066696775726520696e20706c616365206f662074686973206f6e653a0a0a202020606060746578740a202020726571756573745f6d656d6f7279203d203847420a2020206060600a0a322e20466f722061206a6f6220746861742069732068656c642c2073657420746865206e657720616d6f756e7420696e204d4220616e642072656c656173652069743a0a0a202020606060746578740a202020636f6e646f725f7165646974203831322e3020526571756573744d656d6f7279203831393220262620636f6e646f725f72656c65617365203831322e300a2020206060600a0a332e204966206f6e6c79206120666577206a6f6273206e656564206d6f72652c206b656570207468652072657175657374206c6f7720616e64206c65742074686f73652072756e20616761696e2077697468206d6f72653a0a0a202020606060746578740a20202072657472795f726571756573745f6d656d6f7279203d20313647420a2020206060600a0a5468697320697320616e206175746f6d61746963207265706c792066726f6d20436f6e646f72204465736b2c20616e642069742063616e2062652077726f6e672e204120706572736f6e2077696c6c207265616420796f757220616e737765722e0a');
INSERT INTO public.contents VALUES ('0663729ba6eb961b727d8332', 0, NULL, '\x46726f6d3a20616461406578616d706c652e6f72670a546f3a2068656c70406578616d706c652e6f72670a5375626a6563743a204d79206a6f620a4d6573736167652d49443a203c31406578616d706c652e6f72673e0a4d494d452d56657273696f6e3a20312e300a436f6e74656e742d547970653a206d756c7469706172742f6d697865643b20626f756e646172793d223d3d3d3d3d3d3d3d3d3d3d3d3d3d3d383036353436313539373132373838353034343d3d220a0a2d2d3d3d3d3d3d3d3d3d3d3d3d3d3d3d3d383036353436313539373132373838353034343d3d0a436f6e74656e742d547970653a20746578742f706c61696e3b20636861727365743d227574662d38220a436f6e74656e742d5472616e736665722d456e636f64696e673a2071756f7465642d7072696e7461626c650a0a4d79206a6f62203831322e30206b6565707320676f696e67206f6e20686f6c642e20497473206c6f6720736179733a0a0a30313220283831322e3030302e3030302920323032362d30322d30332031303a31353a3037204a6f62207761732068656c642e0a094572726f722066726f6d20736c6f74315f32406e6f6465352e6578616d706c652e6f72673a204a6f622068617320676f6e65206f766572206d656d6f7279206c696d6974206f6620313032343d0a206d65676162797465732e205065616b2075736167653a2031333131206d65676162797465732e0a09436f646520333420537562636f646520300a2e2e2e0a0a2d2d3d3d3d3d3d3d3d3d3d3d3d3d3d3d3d383036353436313539373132373838353034343d3d0a436f6e74656e742d547970653a206170706c69636174696f6e2f6f637465742d73747265616d0a436f6e74656e742d5472616e736665722d456e636f64696e673a206261736536340a436f6e74656e742d446973706f736974696f6e3a206174746163686d656e743b2066696c656e616d653d22636f72652e62696e220a4d494d452d56657273696f6e3a20312e300a0a41414543417751464267634943516f4c4441304f4478415245684d554652595847426b6147787764486838674953496a4a43556d4a7967704b6973734c5334764d4445794d7a51314e6a63340a4f546f375044302b50304242516b4e4552555a4853456c4b5330784e546b395155564a54564656575631685a576c746358563566594746695932526c5a6d646f6157707262473175623342780a636e4e3064585a3365486c3665337839666e2b4167594b44684957476834694a696f754d6a5936506b4a47536b3553566c7065596d5a71626e4a32656e3643686f714f6b7061616e714b6d710a7136797472712b7773624b7a744c573274376935757275387662362f774d484377385446787366497963724c7a4d334f7a3944523074505531646258324e6e6132397a6433742f6734654c6a0a354f586d352b6a70367576733765377638504879382f5431397666342b6672372f50332b2f773d3d0a0a2d2d3d3d3d3d3d3d3d3d3d3d3d3d3d3d3d383036353436313539373132373838353034343d3d2d2d0a');
INSERT INTO public.contents VALUES ('0663729ba96f2e6069e49711', 0, NULL, '\x546865206a6f622075736564206d6f7265206d656d6f7279207468616e206974207265717565737465642e0a0a20204572726f722066726f6d20736c6f74315f32406e6f6465352e6578616d706c652e6f72673a204a6f622068617320676f6e65206f766572206d656d6f7279206c696d6974206f662031303234206d65676162797465732e205065616b2075736167653a2031333131206d65676162797465732e0a2020436f646520333420537562636f646520300a0a546865206578656375746520686f73742073746f70732061206a6f62207768656e20616c6c206974732070726f63657373657320746f6765746865722070617373207468650a736c6f742773206d656d6f72792c20776869636820726571756573745f6d656d6f727920736574732e205573616765206973206f6e6c792073616d706c65642c20736f207468650a6669677572652074686174204854436f6e646f72207265706f7274732063616e2062652077656c6c2062656c6f7720746865207065616b2e0a0a5768617420796f752063616e20646f3a0a0a312e2041736b20666f72206d6f7265207468616e20746865206a6f622773207065616b2e2055736520796f7572206f776e2066696775726520696e20706c616365206f662074686973206f6e653a0a2020202020726571756573745f6d656d6f7279203d203847420a0a322e20466f722061206a6f6220746861742069732068656c642c2073657420746865206e657720616d6f756e7420696e204d4220616e642072656c656173652069743a0a2020202020636f6e646f725f7165646974203831322e3020526571756573744d656d6f7279203831393220262620636f6e646f725f72656c65617365203831322e300a0a332e204966206f6e6c79206120666577206a6f6273206e656564206d6f72652c206b656570207468652072657175657374206c6f7720616e64206c65742074686f73652072756e20616761696e0a20202077697468206d6f72653a0a202020202072657472795f726571756573745f6d656d6f7279203d20313647420a0a5468697320697320616e206175746f6d61746963207265706c792066726f6d20436f6e646f72204465736b2c20616e642069742063616e2062652077726f6e672e204120706572736f6e0a77696c6c207265616420796f757220616e737765722e0a');
INSERT INTO public.contents VALUES ('0663729ba9cf9e28f4efde71', 0, NULL, '\x5a6fc3ab2773206a6f62206661696c7320e298b90a0a4552524f523a20746865207461706520726f626f7420726566757365642063617274726964676520370a');
INSERT INTO public.counters VALUES ('work channels poll done', 4, '2026-12-25 10:16:48.835431');
INSERT INTO public.counters VALUES ('work channels read done', 1, '2026-12-25 10:16:48.873271');
INSERT INTO public.counters VALUES ('work channels send done', 2, '2026-12-25 10:16:49.263338');
INSERT INTO public.counters VALUES ('work tickets diagnose done', 5, '2026-12-25 10:16:49.683817');
INSERT INTO public.counters VALUES ('sweeps', 6, '2026-12-25 10:16:49.688188');
INSERT INTO public.diagnoses VALUES ('0663729ba3611534c13f0133', 1, '{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '2026-12-25 10:16:48.935415');
INSERT INTO public.diagnoses VALUES ('0663729ba6d8f56f77d0496c', 1, '{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '2026-12-25 10:16:49.13643');
INSERT INTO public.diagnoses VALUES ('0663729ba9c8993ef2d1391d', 1, '{"verdict": "needs-info", "summary": "The job''s event log will show how it ended, and its error output why.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": [], "hosts": [], "execute_hosts": []}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [], "causes": [], "requests": [{"id": "user-log", "kind": "log", "name": "UserLog", "value": null, "host": "submit host", "who": "user", "why": "The job''s event log (the file named by \"log =\" in the submit file), which shows each start and how it ended", "command": null, "config": null, "undo": null, "job": null, "time": null}, {"id": "job-stderr", "kind": "log", "name": "job stderr", "value": null, "host": "submit host", "who": "user", "why": "The end of the job''s error output (the file named by \"error =\" in the submit file)", "command": null, "config": null, "undo": null, "job": null, "time": null}, {"id": "submit-file", "kind": "log", "name": "submit file", "value": null, "host": "submit host", "who": "user", "why": "The submit file, or the one that your tool generates", "command": null, "config": null, "undo": null, "job": null, "time": null}], "progress": [], "unexplained": [{"text": "ERROR: the tape robot refused cartridge 7", "count": 1}], "reminders": [], "warnings": [], "reply": "The job''s event log will show how it ended, and its error output why.\n\nThis line looks relevant, but does not settle it:\n\n  ERROR: the tape robot refused cartridge 7\n\nPlease send, from the submit host:\n\n1. The job''s event log (the file named by \"log =\" in the submit file), which\n   shows each start and how it ended.\n\n2. The end of the job''s error output (the file named by \"error =\" in the\n   submit file).\n\n3. The submit file, or the one that your tool generates.\n\nLogs can hold secrets: look them over before you post them in public.\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '2026-12-25 10:16:49.350088');
INSERT INTO public.diagnoses VALUES ('0663729ba6d8f56f77d0496c', 2, '{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}, {"id": "2", "message": 2, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '2026-12-25 10:16:49.60164');
INSERT INTO public.diagnoses VALUES ('0663729ba9c8993ef2d1391d', 3, '{"verdict": "diagnosed", "summary": "The tape robot is jammed.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": [], "hosts": [], "execute_hosts": []}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [], "causes": [{"id": "site-the-tape-robot-is-jammed-fe75", "category": "job-executable", "confidence": "high", "title": "The tape robot is jammed", "explanation": "It could not fetch the file.", "references": [], "fix": [{"who": "user", "text": "Submit again.", "command": null}], "evidence": [{"text": "ERROR: the tape robot refused cartridge 7", "log": null, "part": "1", "line": 3, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The tape robot is jammed.\n\n  ERROR: the tape robot refused cartridge 7\n\nIt could not fetch the file.\n\nSubmit again.\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '2026-12-25 10:16:49.661147');
INSERT INTO public.drafts VALUES ('0663729ba9c8993ef2d1391d', 3, 'We are looking into it.', 'sam', '2026-12-25 10:16:49.71391');
INSERT INTO public.feedback VALUES ('0663729ba6d8f56f77d0496c', 'memory-limit-exceeded', true, 'Seen in the log.', 'sam', '2026-12-25 10:16:49.388898');
INSERT INTO public.incidents VALUES ('0663729bacebc0c4b385d177', 'The tape robot is down', NULL, NULL, '2026-12-25 10:16:49.484038', '2026-12-25 10:16:49.484038', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.login_failures VALUES ('bd11d7d39437d374f55866a151ba0d13c267940f8a7c10d54b2924beab873df1', '2026-12-25 10:16:49.877884', 0);
INSERT INTO public.login_failures VALUES ('26d80731c9245a626218dfe96a1291823090329e1507b920c59553342825d4f4', '2026-12-25 10:16:49.877884', 0);
INSERT INTO public.logins VALUES ('d32e5581302f272d020eea910d943d0f64d274857b65fc7009f42910be50e590', 'sam', false, '2027-01-08 10:16:50.072906');
INSERT INTO public.memberships VALUES ('0663729bacebc0c4b385d177', '0663729ba9c8993ef2d1391d', true, true, NULL);
INSERT INTO public.messages VALUES ('0663729ba37b2c0fc936b777', '0663729ba3611534c13f0133', 0, 1, 'forge', '2a2fc52f417473fa1a389b8e81e1ecf28c12f44e6aa7f8740091ef19bf247509', 'cfe5ea30eb3fc6b3b7d080fbf4fd0c06c8dc6860273952ee2970843271e40947 e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855', 'text', 'requester', false, 'grace', NULL, '2026-12-25 10:15:48.790196', 241, '[]', '[]', '[]', false, false, NULL);
INSERT INTO public.messages VALUES ('0663729ba66480545419492b', '0663729ba3611534c13f0133', 1, 1, 'forge', '748833855115738c549584f088eb780a2c289562b728158dc80d04ff5ff94507', '', 'text', 'us', false, NULL, NULL, '2026-12-25 10:16:49.057761', 926, '[]', '[]', '[]', false, false, NULL);
INSERT INTO public.messages VALUES ('0663729ba6eb961b727d8332', '0663729ba6d8f56f77d0496c', 0, 1, 'help', 'd448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4', 'bbdad8525feb4da008dd384d395a15523dade7df881dc2facb02283f2176c79c', 'mail', 'requester', false, 'ada@example.org', 'My job', '2026-12-25 10:16:49.088135', 1130, '[]', '[]', '[]', false, false, NULL);
INSERT INTO public.messages VALUES ('0663729ba96f2e6069e49711', '0663729ba6d8f56f77d0496c', 1, 1, 'help', 'e0ef83f56b0e0a4f646b501a69903ee13cd431da00a0171eda5d72b05d481877', '', 'text', 'us', false, NULL, NULL, '2026-12-25 10:16:49.256505', 868, '[]', '[]', '["d448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4"]', false, false, NULL);
INSERT INTO public.messages VALUES ('0663729ba9cf9e28f4efde71', '0663729ba9c8993ef2d1391d', 0, 1, 'api', '0663729ba9cc53e6cda47c41', 'bf09104003c2d74e6d0ec9bdc0f8924829a92b0db40207972cc03c7300846c30', 'text', 'requester', false, NULL, NULL, '2026-12-25 10:16:49.281888', 64, '[]', '[]', '[]', false, false, NULL);
INSERT INTO public.mutes VALUES ('0663729baba3a90b76fbbdc7', 'memory-limit-exceeded', 'api', NULL, 'sam');
INSERT INTO public.replies VALUES ('0663729ba5923d46cb875eab', '0663729ba3611534c13f0133', 1, 'forge', 'reply', true, NULL, 'grace', NULL, '{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '["cause memory-limit-exceeded", "detail 0 memory-limit-exceeded high"]', 'sent', NULL, NULL, '2', '2026-12-25 10:16:49.003475', 1, '2026-12-25 10:16:49.052081', '2026-12-25 10:16:49.057761');
INSERT INTO public.replies VALUES ('0663729ba7f63b594a0d1190', '0663729ba6d8f56f77d0496c', 1, 'help', 'reply', true, NULL, 'ada@example.org', '0663729ba6eb961b727d8332', '{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}', NULL, '["cause memory-limit-exceeded", "detail 0 memory-limit-exceeded high"]', 'sent', NULL, NULL, '<0663729ba7f63b594a0d1190@condor-desk.invalid>', '2026-12-25 10:16:49.161184', 1, '2026-12-25 10:16:49.195311', '2026-12-25 10:16:49.256505');
INSERT INTO public.rule_examples VALUES ('site-the-tape-robot-is-jammed-fe75', '0663729ba9c8993ef2d1391d', 'ERROR: the tape robot refused cartridge 7');
INSERT INTO public.search_texts VALUES (1, '0663729ba3611534c13f0133', '''0'':7,42,46,56,57,90 ''0663729ba3611534c13f0133'':3 ''1'':4 ''10'':61 ''1024'':33,81 ''12'':54 ''1311'':37,85 ''15'':62 ''2'':22,59,70 ''2026'':58 ''3'':60 ''34'':40,88 ''7'':63 ''812'':6,45,55 ''cod'':39,87 ''error'':19,67 ''exampl'':9,24,72 ''from'':20,68 ''going'':48 ''gon'':28,76 ''grac'':5 ''has'':27,75 ''held'':66 ''hold'':50 ''it'':17 ''its'':51 ''job'':2,12,26,44,64,74 ''keep'':47 ''limit'':31,79 ''log'':52 ''megabyt'':34,38,82,86 ''memory'':15,30,78 ''mor'':14 ''my'':1,43 ''node5'':8,23,71 ''of'':32,80 ''on'':49 ''org'':10,25,73 ''over'':29,77 ''peak'':35,83 ''request'':18 ''say'':53 ''slot1'':21,69 ''subcod'':41,89 ''than'':16 ''the'':11 ''usag'':36,84 ''used'':13 ''was'':65');
INSERT INTO public.search_texts VALUES (4, '0663729ba6d8f56f77d0496c', '''0'':8,43,47,57,58,91,123,204,210 ''0663729ba6d8f56f77d0496c'':3 ''1'':164 ''10'':62 ''1024'':34,82,114 ''12'':55 ''1311'':38,86,118 ''15'':63 ''16gb'':233 ''2'':23,60,71,103,185 ''2026'':59 ''3'':61,211 ''34'':41,89,121 ''7'':64 ''812'':7,46,56,203,209 ''8192'':206 ''8gb'':184 ''a'':128,187,214,247 ''ada'':4 ''again'':227 ''all'':131 ''amount'':195 ''an'':236 ''and'':198,223,242 ''answer'':252 ''ask'':165 ''automatic'':237 ''be'':155,245 ''below'':157 ''can'':154,162,244 ''cod'':40,88,120 ''condor'':201,207,240 ''desk'':241 ''do'':163 ''error'':20,68,100 ''exampl'':5,10,25,73,105 ''execut'':125 ''few'':215 ''figur'':150,176 ''for'':166,186 ''from'':21,69,101,239 ''going'':49 ''gon'':29,77,109 ''has'':28,76,108 ''held'':67,191 ''hold'':51 ''host'':126 ''htcondor'':152 ''if'':212 ''in'':177,196 ''is'':145,190,235 ''it'':18,98,200,243 ''its'':52,132 ''job'':2,13,27,45,65,75,93,107,129,170,188,216 ''keep'':48,219 ''let'':224 ''limit'':32,80,112 ''log'':53 ''low'':222 ''mb'':197 ''megabyt'':35,39,83,87,115,119 ''memory'':16,31,79,96,111,139,142,183,232 ''mor'':15,95,167,218,229 ''my'':1,44 ''need'':217 ''new'':194 ''node5'':9,24,72,104 ''of'':33,81,113,179 ''on'':50 ''one'':181 ''only'':146,213 ''org'':6,11,26,74,106 ''over'':30,78,110 ''own'':175 ''pass'':135 ''peak'':36,84,116,159,172 ''person'':248 ''plac'':178 ''process'':133 ''qedit'':202 ''read'':250 ''releas'':199,208 ''reply'':238 ''report'':153 ''request'':19,99,141,182,221,231 ''requestmemory'':205 ''retry'':230 ''run'':226 ''s'':138,171 ''sampl'':147 ''say'':54 ''set'':143,192 ''slot'':137 ''slot1'':22,70,102 ''so'':148 ''stop'':127 ''subcod'':42,90,122 ''than'':17,97,168 ''that'':151,189 ''the'':12,92,124,136,149,158,169,193,220 ''thi'':180,234 ''thos'':225 ''together'':134 ''usag'':37,85,117,144 ''use'':173 ''used'':14,94 ''was'':66 ''well'':156 ''what'':160 ''when'':130 ''which'':140 ''will'':249 ''with'':228 ''wrong'':246 ''you'':161 ''your'':174,251');
INSERT INTO public.search_texts VALUES (5, '0663729ba9c8993ef2d1391d', '''0663729ba9c8993ef2d1391d'':3 ''7'':15 ''cartridg'':14 ''error'':9 ''fail'':19 ''is'':7 ''jamm'':8 ''job'':18 ''refus'':13 ''robot'':2,6,12 ''s'':17 ''tap'':1,5,11 ''the'':4,10 ''zoe'':16');
INSERT INTO public.taught_rules VALUES ('site-the-tape-robot-is-jammed-fe75', 'ERROR: the tape robot refused cartridge', false, 'job-executable', 'The tape robot is jammed', 'It could not fetch the file.', 'Submit again.', 'sam', '2026-12-25 10:16:49.407639');
INSERT INTO public.tickets VALUES ('0663729ba3611534c13f0133', 'forge', '1', NULL, 'My job', 'grace', NULL, false, false, 'waiting', 1167, 1, NULL, 'ready', NULL, '[]', 1, 'diagnosed', 'memory-limit-exceeded', 'job-memory', 'high', true, 'This is the first reply on the ticket.', '2026-12-25 10:15:48.790196', '2026-12-25 10:16:49.057761', '2026-12-25 10:16:49.057761', '2026-12-25 10:16:49.057761');
INSERT INTO public.tickets VALUES ('0663729ba6d8f56f77d0496c', 'help', NULL, NULL, 'My job', 'ada@example.org', NULL, false, false, 'waiting', 1998, 2, NULL, 'ready', NULL, '[]', 2, 'diagnosed', 'memory-limit-exceeded', 'job-memory', 'high', false, 'The requester''s last message has been answered.', '2026-12-25 10:16:49.088135', '2026-12-25 10:16:49.601865', '2026-12-25 10:16:49.256505', '2026-12-25 10:16:49.256505');
INSERT INTO public.tickets VALUES ('0663729ba9c8993ef2d1391d', 'api', NULL, NULL, 'Tape� ''robot''', NULL, NULL, false, false, 'needs-us', 64, 3, 2, 'ready', NULL, '[]', 3, 'diagnosed', 'site-the-tape-robot-is-jammed-fe75', 'job-executable', 'high', false, 'The ticket did not come by a channel that can send.', '2026-12-25 10:16:49.280516', '2026-12-25 10:16:49.661268', '2026-12-25 10:16:49.281888', NULL);
INSERT INTO public.tokens VALUES ('portal', '8923d16373b69d04f4459abf40d230b59a2a90d049e66702e85a3e5d538b0f56', '["admin"]', '2026-12-25 10:16:50.086517', NULL, 0);
INSERT INTO public.tombstones VALUES ('2cf6757cf221d878387ee05486a243b6833aa8897b07f356e642ae9d8749cfa6', '2026-12-25 10:16:49.300606', NULL);
INSERT INTO public.traits VALUES ('0663729ba3611534c13f0133', 'd89dd9ec157f67a7f5e007c1', 'cause', 'memory-limit-exceeded', '2026-12-25 10:15:48.790196');
INSERT INTO public.traits VALUES ('0663729ba3611534c13f0133', '107249538326155f6d8d97f8', 'evidence', 'Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.', '2026-12-25 10:15:48.790196');
INSERT INTO public.traits VALUES ('0663729ba3611534c13f0133', '7a2233613eafec82b17f622b', 'evidence', 'Code 34 Subcode 0', '2026-12-25 10:15:48.790196');
INSERT INTO public.traits VALUES ('0663729ba3611534c13f0133', '7233e96f72cefc761ae5a1fb', 'host', 'node5.example.org', '2026-12-25 10:15:48.790196');
INSERT INTO public.traits VALUES ('0663729ba6d8f56f77d0496c', 'd89dd9ec157f67a7f5e007c1', 'cause', 'memory-limit-exceeded', '2026-12-25 10:16:49.088135');
INSERT INTO public.traits VALUES ('0663729ba6d8f56f77d0496c', '107249538326155f6d8d97f8', 'evidence', 'Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.', '2026-12-25 10:16:49.088135');
INSERT INTO public.traits VALUES ('0663729ba6d8f56f77d0496c', '7a2233613eafec82b17f622b', 'evidence', 'Code 34 Subcode 0', '2026-12-25 10:16:49.088135');
INSERT INTO public.traits VALUES ('0663729ba6d8f56f77d0496c', '7233e96f72cefc761ae5a1fb', 'host', 'node5.example.org', '2026-12-25 10:16:49.088135');
INSERT INTO public.traits VALUES ('0663729ba9c8993ef2d1391d', 'ae8d130c8671d5a87c791842', 'cause', 'site-the-tape-robot-is-jammed-fe75', '2026-12-25 10:16:49.281888');
INSERT INTO public.traits VALUES ('0663729ba9c8993ef2d1391d', 'f09c8363cf63cdfa778d0f42', 'evidence', 'ERROR: the tape robot refused cartridge 7', '2026-12-25 10:16:49.281888');
INSERT INTO public.transcripts VALUES ('0663729ba3611534c13f0133', NULL, '[{"message_id": "0663729ba37b2c0fc936b777", "position": 0, "part": "1", "name": null, "length": 6, "lines": [[1, "My job 812.0 keeps going on hold. Its log says:"], [2, ""], [3, "012 (812.000.000) 2026-02-03 10:15:07 Job was held."], [4, "\tError from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [5, "\tCode 34 Subcode 0"], [6, "..."]]}]', NULL);
INSERT INTO public.transcripts VALUES ('0663729ba6d8f56f77d0496c', NULL, '[{"message_id": "0663729ba6eb961b727d8332", "position": 0, "part": "1", "name": null, "length": 6, "lines": [[1, "My job 812.0 keeps going on hold. Its log says:"], [2, ""], [3, "012 (812.000.000) 2026-02-03 10:15:07 Job was held."], [4, "\tError from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [5, "\tCode 34 Subcode 0"], [6, "..."]]}, {"message_id": "0663729ba96f2e6069e49711", "position": 0, "part": "2", "name": null, "length": 23, "lines": [[1, "The job used more memory than it requested."], [2, ""], [3, "  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [4, "  Code 34 Subcode 0"], [5, ""], [6, "The execute host stops a job when all its processes together pass the"], [7, "slot''s memory, which request_memory sets. Usage is only sampled, so the"], [8, "figure that HTCondor reports can be well below the peak."], [9, ""], [10, "What you can do:"], [11, ""], [12, "1. Ask for more than the job''s peak. Use your own figure in place of this one:"], [13, "     request_memory = 8GB"], [14, ""], [15, "2. For a job that is held, set the new amount in MB and release it:"], [16, "     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"], [17, ""], [18, "3. If only a few jobs need more, keep the request low and let those run again"], [19, "   with more:"], [20, "     retry_request_memory = 16GB"], [21, ""], [22, "This is an automatic reply from Condor Desk, and it can be wrong. A person"], [23, "will read your answer."]]}]', NULL);
INSERT INTO public.transcripts VALUES ('0663729ba9c8993ef2d1391d', NULL, '[{"message_id": "0663729ba9cf9e28f4efde71", "position": 0, "part": "1", "name": null, "length": 3, "lines": [[1, "Zo\u00eb''s job fails \u2639"], [2, ""], [3, "ERROR: the tape robot refused cartridge 7"]]}]', NULL);
INSERT INTO public.users VALUES ('sam', 'scrypt:32768:8:1$cY81PAaE75UnMmlQ$2945797ab1b7b9aa0d77c525f2002e0deed88ad779b76dc868ee7d10d1eebbcc507fe211d989329b74d2ae2c3dada6a2fb2e5882e257409c3bbb205a4b4a4438', '2026-12-25 10:16:49.869091');
INSERT INTO public.work VALUES ('d2681591823e946c9f41cf80', 'poll', 'forge', 'channels:forge', 'forge', NULL, 1, 0, 0, false, NULL, '2026-12-25 10:17:18.816833', NULL, NULL, NULL);
INSERT INTO public.work VALUES ('18058ead836886b3624a573c', 'poll', 'help', 'channels:help', 'help', NULL, 1, 0, 0, false, NULL, '2026-12-25 10:17:18.835431', NULL, NULL, NULL);
SELECT pg_catalog.setval('public.search_texts_number_seq', 5, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT pk_aliases PRIMARY KEY (key);
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT pk_audit PRIMARY KEY (id);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT pk_channels PRIMARY KEY (name);
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT pk_contents PRIMARY KEY (message_id, "position");
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT pk_counters PRIMARY KEY (name);
ALTER TABLE ONLY public.diagnoses
    ADD CONSTRAINT pk_diagnoses PRIMARY KEY (ticket_id, revision);
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT pk_drafts PRIMARY KEY (ticket_id);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT pk_feedback PRIMARY KEY (ticket_id, cause);
ALTER TABLE ONLY public.incidents
    ADD CONSTRAINT pk_incidents PRIMARY KEY (id);
ALTER TABLE ONLY public.login_failures
    ADD CONSTRAINT pk_login_failures PRIMARY KEY (key);
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT pk_logins PRIMARY KEY (digest);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (incident_id, ticket_id);
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT pk_messages PRIMARY KEY (id);
ALTER TABLE ONLY public.mutes
    ADD CONSTRAINT pk_mutes PRIMARY KEY (id);
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT pk_replies PRIMARY KEY (id);
ALTER TABLE ONLY public.rule_examples
    ADD CONSTRAINT pk_rule_examples PRIMARY KEY (rule_id);
ALTER TABLE ONLY public.search_texts
    ADD CONSTRAINT pk_search_texts PRIMARY KEY (number);
ALTER TABLE ONLY public.taught_rules
    ADD CONSTRAINT pk_taught_rules PRIMARY KEY (id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT pk_tickets PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT pk_tokens PRIMARY KEY (name);
ALTER TABLE ONLY public.tombstones
    ADD CONSTRAINT pk_tombstones PRIMARY KEY (key);
ALTER TABLE ONLY public.traits
    ADD CONSTRAINT pk_traits PRIMARY KEY (ticket_id, key);
ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT pk_transcripts PRIMARY KEY (ticket_id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (name);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT pk_work PRIMARY KEY (id);
ALTER TABLE ONLY public.search_texts
    ADD CONSTRAINT uq_search_texts_ticket_id UNIQUE (ticket_id);
ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT uq_tickets_channel_external_id UNIQUE (channel, external_id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT uq_tokens_digest UNIQUE (digest);
CREATE INDEX ix_aliases_ticket_id ON public.aliases USING btree (ticket_id);
CREATE INDEX ix_audit_ticket_id ON public.audit USING btree (ticket_id);
CREATE INDEX ix_feedback_cause_given_at ON public.feedback USING btree (cause, given_at);
CREATE INDEX ix_incidents_cause ON public.incidents USING btree (cause);
CREATE INDEX ix_incidents_host ON public.incidents USING btree (host);
CREATE INDEX ix_incidents_outcome ON public.incidents USING btree (outcome);
CREATE INDEX ix_logins_user_name ON public.logins USING btree (user_name);
CREATE INDEX ix_memberships_ticket_id ON public.memberships USING btree (ticket_id);
CREATE INDEX ix_messages_ticket_id_key ON public.messages USING btree (ticket_id, key);
CREATE INDEX ix_replies_recipient_created_at ON public.replies USING btree (recipient, created_at);
CREATE INDEX ix_replies_state ON public.replies USING btree (state);
CREATE INDEX ix_replies_ticket_id ON public.replies USING btree (ticket_id);
CREATE INDEX ix_rule_examples_ticket_id ON public.rule_examples USING btree (ticket_id);
CREATE INDEX ix_tickets_cause_id ON public.tickets USING btree (cause, id);
CREATE INDEX ix_tickets_channel_id ON public.tickets USING btree (channel, id);
CREATE INDEX ix_tickets_external_id ON public.tickets USING btree (external_id);
CREATE INDEX ix_tickets_last_message_at ON public.tickets USING btree (last_message_at);
CREATE INDEX ix_tickets_owner_id ON public.tickets USING btree (owner, id);
CREATE INDEX ix_tickets_requester_id ON public.tickets USING btree (requester, id);
CREATE INDEX ix_tickets_stage_id ON public.tickets USING btree (stage, id);
CREATE INDEX ix_tickets_stage_last_message_at ON public.tickets USING btree (stage, last_message_at);
CREATE INDEX ix_tickets_status_id ON public.tickets USING btree (status, id);
CREATE INDEX ix_tickets_verdict_id ON public.tickets USING btree (verdict, id);
CREATE INDEX ix_traits_key_seen_at ON public.traits USING btree (key, seen_at);
CREATE INDEX ix_traits_kind_seen_at ON public.traits USING btree (kind, seen_at);
CREATE INDEX ix_work_lane_parked_due_at ON public.work USING btree (lane, parked, due_at);
CREATE INDEX ix_work_ticket_id ON public.work USING btree (ticket_id);
CREATE INDEX search_index ON public.search_texts USING gin (words) WITH (fastupdate=off);
CREATE UNIQUE INDEX uq_replies_automatic ON public.replies USING btree (ticket_id, revision) WHERE automatic;
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT fk_aliases_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.contents
    ADD CONSTRAINT fk_contents_message_id FOREIGN KEY (message_id) REFERENCES public.messages(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.diagnoses
    ADD CONSTRAINT fk_diagnoses_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.drafts
    ADD CONSTRAINT fk_drafts_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT fk_feedback_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.logins
    ADD CONSTRAINT fk_logins_user_name FOREIGN KEY (user_name) REFERENCES public.users(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_incident_id FOREIGN KEY (incident_id) REFERENCES public.incidents(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.messages
    ADD CONSTRAINT fk_messages_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.replies
    ADD CONSTRAINT fk_replies_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_examples
    ADD CONSTRAINT fk_rule_examples_rule_id FOREIGN KEY (rule_id) REFERENCES public.taught_rules(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule_examples
    ADD CONSTRAINT fk_rule_examples_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.search_texts
    ADD CONSTRAINT fk_search_texts_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.traits
    ADD CONSTRAINT fk_traits_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT fk_transcripts_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.work
    ADD CONSTRAINT fk_work_ticket_id FOREIGN KEY (ticket_id) REFERENCES public.tickets(id) ON DELETE CASCADE;
