CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE channels (
	name TEXT NOT NULL, 
	cursor TEXT, 
	connected_at DATETIME NOT NULL, 
	caught_up BOOLEAN NOT NULL, 
	lease TEXT, 
	busy_until DATETIME, 
	last_success_at DATETIME, 
	last_error_at DATETIME, 
	last_error TEXT, 
	CONSTRAINT pk_channels PRIMARY KEY (name)
);
CREATE TABLE counters (
	name TEXT NOT NULL, 
	count BIGINT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_counters PRIMARY KEY (name)
);
CREATE TABLE tickets (
	id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	external_id TEXT, 
	url TEXT, 
	subject TEXT NOT NULL, 
	requester TEXT, 
	owner TEXT, 
	imported BOOLEAN NOT NULL, 
	closed BOOLEAN NOT NULL, 
	stage TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	revision INTEGER NOT NULL, 
	quiet_revision INTEGER, 
	status TEXT NOT NULL, 
	error TEXT, 
	waived JSON NOT NULL, 
	report_revision INTEGER, 
	verdict TEXT, 
	cause TEXT, 
	category TEXT, 
	confidence TEXT, 
	policy_sends BOOLEAN NOT NULL, 
	policy_reason TEXT, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	last_message_at DATETIME NOT NULL, 
	first_reply_at DATETIME, 
	CONSTRAINT pk_tickets PRIMARY KEY (id), 
	CONSTRAINT uq_tickets_channel_external_id UNIQUE (channel, external_id)
);
CREATE INDEX ix_tickets_cause_id ON tickets (cause, id);
CREATE INDEX ix_tickets_channel_id ON tickets (channel, id);
CREATE INDEX ix_tickets_external_id ON tickets (external_id);
CREATE INDEX ix_tickets_last_message_at ON tickets (last_message_at);
CREATE INDEX ix_tickets_owner_id ON tickets (owner, id);
CREATE INDEX ix_tickets_requester_id ON tickets (requester, id);
CREATE INDEX ix_tickets_stage_id ON tickets (stage, id);
CREATE INDEX ix_tickets_stage_last_message_at ON tickets (stage, last_message_at);
CREATE INDEX ix_tickets_status_id ON tickets (status, id);
CREATE INDEX ix_tickets_verdict_id ON tickets (verdict, id);
CREATE TABLE tokens (
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	scopes JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	window_began_at DATETIME, 
	window_used INTEGER NOT NULL, 
	CONSTRAINT pk_tokens PRIMARY KEY (name), 
	CONSTRAINT uq_tokens_digest UNIQUE (digest)
);
CREATE TABLE tombstones (
	"key" TEXT NOT NULL, 
	erased_at DATETIME NOT NULL, 
	revives_after DATETIME, 
	CONSTRAINT pk_tombstones PRIMARY KEY ("key")
);
CREATE TABLE aliases (
	"key" TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	fingerprint TEXT, 
	CONSTRAINT pk_aliases PRIMARY KEY ("key"), 
	CONSTRAINT fk_aliases_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_aliases_ticket_id ON aliases (ticket_id);
CREATE TABLE diagnoses (
	ticket_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	report JSON NOT NULL, 
	staff_report JSON, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_diagnoses PRIMARY KEY (ticket_id, revision), 
	CONSTRAINT fk_diagnoses_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE TABLE drafts (
	ticket_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	author TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (ticket_id), 
	CONSTRAINT fk_drafts_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE TABLE messages (
	id TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	channel TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	form TEXT NOT NULL, 
	role TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	author TEXT, 
	subject TEXT, 
	written_at DATETIME NOT NULL, 
	size BIGINT NOT NULL, 
	warnings JSON NOT NULL, 
	asked JSON NOT NULL, 
	parents JSON NOT NULL, 
	on_list BOOLEAN NOT NULL, 
	backlog BOOLEAN NOT NULL, 
	unanswerable TEXT, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_messages_ticket_id_key ON messages (ticket_id, "key");
CREATE TABLE replies (
	id TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	revision INTEGER, 
	channel TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	automatic BOOLEAN NOT NULL, 
	author TEXT, 
	recipient TEXT, 
	answering TEXT, 
	report JSON NOT NULL, 
	text TEXT, 
	said JSON NOT NULL, 
	state TEXT NOT NULL, 
	error TEXT, 
	replaces TEXT, 
	post_id TEXT, 
	created_at DATETIME NOT NULL, 
	tries INTEGER NOT NULL, 
	tried_at DATETIME, 
	sent_at DATETIME, 
	CONSTRAINT pk_replies PRIMARY KEY (id), 
	CONSTRAINT fk_replies_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_replies_recipient_created_at ON replies (recipient, created_at);
CREATE INDEX ix_replies_state ON replies (state);
CREATE INDEX ix_replies_ticket_id ON replies (ticket_id);
CREATE UNIQUE INDEX uq_replies_automatic ON replies (ticket_id, revision) WHERE automatic;
CREATE TABLE work (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	target TEXT NOT NULL, 
	lane TEXT NOT NULL, 
	channel TEXT, 
	ticket_id TEXT, 
	asked INTEGER NOT NULL, 
	attempts INTEGER NOT NULL, 
	delays INTEGER NOT NULL, 
	parked BOOLEAN NOT NULL, 
	error TEXT, 
	due_at DATETIME NOT NULL, 
	woken_at DATETIME, 
	lease TEXT, 
	leased_until DATETIME, 
	CONSTRAINT pk_work PRIMARY KEY (id), 
	CONSTRAINT fk_work_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_work_lane_parked_due_at ON work (lane, parked, due_at);
CREATE INDEX ix_work_ticket_id ON work (ticket_id);
CREATE TABLE contents (
	message_id TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	name TEXT, 
	data BLOB NOT NULL, 
	CONSTRAINT pk_contents PRIMARY KEY (message_id, position), 
	CONSTRAINT fk_contents_message_id FOREIGN KEY(message_id) REFERENCES messages (id) ON DELETE CASCADE
);
CREATE TABLE audit (
	id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	ticket_id TEXT, 
	detail TEXT, 
	CONSTRAINT pk_audit PRIMARY KEY (id)
);
CREATE INDEX ix_audit_ticket_id ON audit (ticket_id);
CREATE TABLE incidents (
	id TEXT NOT NULL, 
	name TEXT, 
	host TEXT, 
	cause TEXT, 
	began_at DATETIME NOT NULL, 
	latest_at DATETIME NOT NULL, 
	quiet_at DATETIME, 
	answer TEXT, 
	all_clear TEXT, 
	outcome TEXT, 
	ended_at DATETIME, 
	CONSTRAINT pk_incidents PRIMARY KEY (id)
);
CREATE INDEX ix_incidents_cause ON incidents (cause);
CREATE INDEX ix_incidents_host ON incidents (host);
CREATE INDEX ix_incidents_outcome ON incidents (outcome);
CREATE TABLE login_failures (
	"key" TEXT NOT NULL, 
	began_at DATETIME NOT NULL, 
	count INTEGER NOT NULL, 
	CONSTRAINT pk_login_failures PRIMARY KEY ("key")
);
CREATE TABLE mutes (
	id TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	channel TEXT, 
	until DATETIME, 
	author TEXT NOT NULL, 
	CONSTRAINT pk_mutes PRIMARY KEY (id)
);
CREATE TABLE taught_rules (
	id TEXT NOT NULL, 
	words TEXT NOT NULL, 
	harmless BOOLEAN NOT NULL, 
	category TEXT NOT NULL, 
	title TEXT NOT NULL, 
	explanation TEXT NOT NULL, 
	fix TEXT NOT NULL, 
	author TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_taught_rules PRIMARY KEY (id)
);
CREATE TABLE users (
	name TEXT NOT NULL, 
	password_hash TEXT, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (name)
);
CREATE TABLE feedback (
	ticket_id TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	is_right BOOLEAN NOT NULL, 
	note TEXT, 
	author TEXT NOT NULL, 
	given_at DATETIME NOT NULL, 
	CONSTRAINT pk_feedback PRIMARY KEY (ticket_id, cause), 
	CONSTRAINT fk_feedback_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_feedback_cause_given_at ON feedback (cause, given_at);
CREATE TABLE logins (
	digest TEXT NOT NULL, 
	user_name TEXT NOT NULL, 
	is_link BOOLEAN NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (digest), 
	CONSTRAINT fk_logins_user_name FOREIGN KEY(user_name) REFERENCES users (name) ON DELETE CASCADE
);
CREATE INDEX ix_logins_user_name ON logins (user_name);
CREATE TABLE memberships (
	incident_id TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	belongs BOOLEAN NOT NULL, 
	by_staff BOOLEAN NOT NULL, 
	reply_id TEXT, 
	CONSTRAINT pk_memberships PRIMARY KEY (incident_id, ticket_id), 
	CONSTRAINT fk_memberships_incident_id FOREIGN KEY(incident_id) REFERENCES incidents (id) ON DELETE CASCADE, 
	CONSTRAINT fk_memberships_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_memberships_ticket_id ON memberships (ticket_id);
CREATE TABLE rule_examples (
	rule_id TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_rule_examples PRIMARY KEY (rule_id), 
	CONSTRAINT fk_rule_examples_rule_id FOREIGN KEY(rule_id) REFERENCES taught_rules (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rule_examples_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_rule_examples_ticket_id ON rule_examples (ticket_id);
CREATE TABLE search_texts (
	number INTEGER NOT NULL, 
	ticket_id TEXT NOT NULL, 
	words TEXT NOT NULL, 
	CONSTRAINT pk_search_texts PRIMARY KEY (number), 
	CONSTRAINT fk_search_texts_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE, 
	CONSTRAINT uq_search_texts_ticket_id UNIQUE (ticket_id)
);
CREATE TABLE traits (
	ticket_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	text TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_traits PRIMARY KEY (ticket_id, "key"), 
	CONSTRAINT fk_traits_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE INDEX ix_traits_key_seen_at ON traits ("key", seen_at);
CREATE INDEX ix_traits_kind_seen_at ON traits (kind, seen_at);
CREATE TABLE transcripts (
	ticket_id TEXT NOT NULL, 
	answer TEXT, 
	sheets JSON NOT NULL, 
	timeline JSON, 
	CONSTRAINT pk_transcripts PRIMARY KEY (ticket_id), 
	CONSTRAINT fk_transcripts_ticket_id FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
CREATE VIRTUAL TABLE search_index USING fts5(words, content=search_texts, content_rowid=number, tokenize=ascii, columnsize=0);
CREATE TRIGGER search_index_add AFTER INSERT ON search_texts BEGIN INSERT INTO search_index(rowid, words) VALUES (new.number, new.words); END;
CREATE TRIGGER search_index_remove AFTER DELETE ON search_texts BEGIN INSERT INTO search_index(search_index, rowid, words) VALUES ('delete', old.number, old.words); END;
INSERT INTO "alembic_version" VALUES('0002');
INSERT INTO "aliases" VALUES('d448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4','0663729bbb1ea576d284dbf8',NULL);
INSERT INTO "aliases" VALUES('26f8b66bb926fa63c3b118e04b5754ccb116b89b9a961636d3363792221948d4','0663729bbb1ea576d284dbf8',NULL);
INSERT INTO "aliases" VALUES('0837c51b9b20ad6af1a4c36e8d3d83122aee8c28aa56a2f9eaf6295c66a01dcf','0663729bbd1b7a4ddad2b77c','bf09104003c2d74e6d0ec9bdc0f8924829a92b0db40207972cc03c7300846c30');
INSERT INTO "audit" VALUES('0663729bbd7540bd3ae09f24','2026-12-25 10:16:50.569489','sam','erased a ticket','0663729bbd4b6a66f5af2aed',NULL);
INSERT INTO "audit" VALUES('0663729bbe32aee09a23735c','2026-12-25 10:16:50.618471','sam','confirmed a cause','0663729bbb1ea576d284dbf8','memory-limit-exceeded');
INSERT INTO "audit" VALUES('0663729bbe4c37a0281ece25','2026-12-25 10:16:50.624814','sam','muted a cause',NULL,'memory-limit-exceeded in api, for good');
INSERT INTO "audit" VALUES('0663729bbf063424ff00828e','2026-12-25 10:16:50.672084','sam','taught a rule','0663729bbd1b7a4ddad2b77c','site-the-tape-robot-is-jammed-ed83');
INSERT INTO "audit" VALUES('0663729bbf2ca3156374a50d','2026-12-25 10:16:50.682541','sam','declared an incident',NULL,'0663729bbf26eb509e1505ba');
INSERT INTO "audit" VALUES('0663729bbf4250c342a2d4b7','2026-12-25 10:16:50.687888','sam','added a ticket to an incident','0663729bbd1b7a4ddad2b77c','0663729bbf26eb509e1505ba');
INSERT INTO "channels" VALUES('forge','1','2026-12-25 10:15:50.000000',1,NULL,NULL,'2026-12-25 10:16:50.400523',NULL,NULL);
INSERT INTO "channels" VALUES('help','','2026-12-25 10:15:50.000000',1,NULL,NULL,'2026-12-25 10:16:50.537645',NULL,NULL);
INSERT INTO "contents" VALUES('0663729bb9680dddccf4c162',0,NULL,X'4D79206A6F62203831322E30206B6565707320676F696E67206F6E20686F6C642E20497473206C6F6720736179733A0A0A30313220283831322E3030302E3030302920323032362D30322D30332031303A31353A3037204A6F62207761732068656C642E0A094572726F722066726F6D20736C6F74315F32406E6F6465352E6578616D706C652E6F72673A204A6F622068617320676F6E65206F766572206D656D6F7279206C696D6974206F662031303234206D65676162797465732E205065616B2075736167653A2031333131206D65676162797465732E0A09436F646520333420537562636F646520300A2E2E2E0A');
INSERT INTO "contents" VALUES('0663729bbacb3b94b9f94db4',0,NULL,X'546865206A6F622075736564206D6F7265206D656D6F7279207468616E206974207265717565737465642E0A0A606060746578740A4572726F722066726F6D20736C6F74315F32406E6F6465352E6578616D706C652E6F72673A204A6F622068617320676F6E65206F766572206D656D6F7279206C696D6974206F662031303234206D65676162797465732E205065616B2075736167653A2031333131206D65676162797465732E0A436F646520333420537562636F646520300A6060600A0A546865206578656375746520686F73742073746F70732061206A6F62207768656E20616C6C206974732070726F63657373657320746F67657468657220706173732074686520736C6F742773206D656D6F72792C2077686963682060726571756573745F6D656D6F72796020736574732E205573616765206973206F6E6C792073616D706C65642C20736F20746865206669677572652074686174204854436F6E646F72207265706F7274732063616E2062652077656C6C2062656C6F7720746865207065616B2E0A0A5768617420796F752063616E20646F3A0A0A312E2041736B20666F72206D6F7265207468616E20746865206A6F622773207065616B2E2055736520796F7572206F776E2066696775726520696E20706C616365206F662074686973206F6E653A0A0A202020606060746578740A202020726571756573745F6D656D6F7279203D203847420A2020206060600A0A322E20466F722061206A6F6220746861742069732068656C642C2073657420746865206E657720616D6F756E7420696E204D4220616E642072656C656173652069743A0A0A202020606060746578740A202020636F6E646F725F7165646974203831322E3020526571756573744D656D6F7279203831393220262620636F6E646F725F72656C65617365203831322E300A2020206060600A0A332E204966206F6E6C79206120666577206A6F6273206E656564206D6F72652C206B656570207468652072657175657374206C6F7720616E64206C65742074686F73652072756E20616761696E2077697468206D6F72653A0A0A202020606060746578740A20202072657472795F726571756573745F6D656D6F7279203D20313647420A2020206060600A0A5468697320697320616E206175746F6D61746963207265706C792066726F6D20436F6E646F72204465736B2C20616E642069742063616E2062652077726F6E672E204120706572736F6E2077696C6C207265616420796F757220616E737765722E0A');
INSERT INTO "contents" VALUES('0663729bbb2658238d198e74',0,NULL,X'46726F6D3A20616461406578616D706C652E6F72670A546F3A2068656C70406578616D706C652E6F72670A5375626A6563743A204D79206A6F620A4D6573736167652D49443A203C31406578616D706C652E6F72673E0A4D494D452D56657273696F6E3A20312E300A436F6E74656E742D547970653A206D756C7469706172742F6D697865643B20626F756E646172793D223D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343139313937313839383834353734383531323D3D220A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343139313937313839383834353734383531323D3D0A436F6E74656E742D547970653A20746578742F706C61696E3B20636861727365743D227574662D38220A436F6E74656E742D5472616E736665722D456E636F64696E673A2071756F7465642D7072696E7461626C650A0A4D79206A6F62203831322E30206B6565707320676F696E67206F6E20686F6C642E20497473206C6F6720736179733A0A0A30313220283831322E3030302E3030302920323032362D30322D30332031303A31353A3037204A6F62207761732068656C642E0A094572726F722066726F6D20736C6F74315F32406E6F6465352E6578616D706C652E6F72673A204A6F622068617320676F6E65206F766572206D656D6F7279206C696D6974206F6620313032343D0A206D65676162797465732E205065616B2075736167653A2031333131206D65676162797465732E0A09436F646520333420537562636F646520300A2E2E2E0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343139313937313839383834353734383531323D3D0A436F6E74656E742D547970653A206170706C69636174696F6E2F6F637465742D73747265616D0A436F6E74656E742D5472616E736665722D456E636F64696E673A206261736536340A436F6E74656E742D446973706F736974696F6E3A206174746163686D656E743B2066696C656E616D653D22636F72652E62696E220A4D494D452D56657273696F6E3A20312E300A0A41414543417751464267634943516F4C4441304F4478415245684D554652595847426B6147787764486838674953496A4A43556D4A7967704B6973734C5334764D4445794D7A51314E6A63340A4F546F375044302B50304242516B4E4552555A4853456C4B5330784E546B395155564A54564656575631685A576C746358563566594746695932526C5A6D646F6157707262473175623342780A636E4E3064585A3365486C3665337839666E2B4167594B44684957476834694A696F754D6A5936506B4A47536B3553566C7065596D5A71626E4A32656E3643686F714F6B7061616E714B6D710A7136797472712B7773624B7A744C573274376935757275387662362F774D484377385446787366497963724C7A4D334F7A3944523074505531646258324E6E6132397A6433742F6734654C6A0A354F586D352B6A70367576733765377638504879382F5431397666342B6672372F50332B2F773D3D0A0A2D2D3D3D3D3D3D3D3D3D3D3D3D3D3D3D3D343139313937313839383834353734383531323D3D2D2D0A');
INSERT INTO "contents" VALUES('0663729bbce8c3918112838a',0,NULL,X'546865206A6F622075736564206D6F7265206D656D6F7279207468616E206974207265717565737465642E0A0A20204572726F722066726F6D20736C6F74315F32406E6F6465352E6578616D706C652E6F72673A204A6F622068617320676F6E65206F766572206D656D6F7279206C696D6974206F662031303234206D65676162797465732E205065616B2075736167653A2031333131206D65676162797465732E0A2020436F646520333420537562636F646520300A0A546865206578656375746520686F73742073746F70732061206A6F62207768656E20616C6C206974732070726F63657373657320746F6765746865722070617373207468650A736C6F742773206D656D6F72792C20776869636820726571756573745F6D656D6F727920736574732E205573616765206973206F6E6C792073616D706C65642C20736F207468650A6669677572652074686174204854436F6E646F72207265706F7274732063616E2062652077656C6C2062656C6F7720746865207065616B2E0A0A5768617420796F752063616E20646F3A0A0A312E2041736B20666F72206D6F7265207468616E20746865206A6F622773207065616B2E2055736520796F7572206F776E2066696775726520696E20706C616365206F662074686973206F6E653A0A2020202020726571756573745F6D656D6F7279203D203847420A0A322E20466F722061206A6F6220746861742069732068656C642C2073657420746865206E657720616D6F756E7420696E204D4220616E642072656C656173652069743A0A2020202020636F6E646F725F7165646974203831322E3020526571756573744D656D6F7279203831393220262620636F6E646F725F72656C65617365203831322E300A0A332E204966206F6E6C79206120666577206A6F6273206E656564206D6F72652C206B656570207468652072657175657374206C6F7720616E64206C65742074686F73652072756E20616761696E0A20202077697468206D6F72653A0A202020202072657472795F726571756573745F6D656D6F7279203D20313647420A0A5468697320697320616E206175746F6D61746963207265706C792066726F6D20436F6E646F72204465736B2C20616E642069742063616E2062652077726F6E672E204120706572736F6E0A77696C6C207265616420796F757220616E737765722E0A');
INSERT INTO "contents" VALUES('0663729bbd2003c7b4b4e144',0,NULL,X'5A6FC3AB2773206A6F62206661696C7320E298B90A0A4552524F523A20746865207461706520726F626F7420726566757365642063617274726964676520370A');
INSERT INTO "counters" VALUES('sweeps',6,'2026-12-25 10:16:50.812479');
INSERT INTO "counters" VALUES('work channels poll done',4,'2026-12-25 10:16:50.290795');
INSERT INTO "counters" VALUES('work channels read done',1,'2026-12-25 10:16:50.309325');
INSERT INTO "counters" VALUES('work tickets diagnose done',5,'2026-12-25 10:16:50.806145');
INSERT INTO "counters" VALUES('work channels send done',2,'2026-12-25 10:16:50.537645');
INSERT INTO "diagnoses" VALUES('0663729bb95ccf37565cc666',1,'{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'2026-12-25 10:16:50.346366');
INSERT INTO "diagnoses" VALUES('0663729bbb1ea576d284dbf8',1,'{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'2026-12-25 10:16:50.448348');
INSERT INTO "diagnoses" VALUES('0663729bbd1b7a4ddad2b77c',1,'{"verdict": "needs-info", "summary": "The job''s event log will show how it ended, and its error output why.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": [], "hosts": [], "execute_hosts": []}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [], "causes": [], "requests": [{"id": "user-log", "kind": "log", "name": "UserLog", "value": null, "host": "submit host", "who": "user", "why": "The job''s event log (the file named by \"log =\" in the submit file), which shows each start and how it ended", "command": null, "config": null, "undo": null, "job": null, "time": null}, {"id": "job-stderr", "kind": "log", "name": "job stderr", "value": null, "host": "submit host", "who": "user", "why": "The end of the job''s error output (the file named by \"error =\" in the submit file)", "command": null, "config": null, "undo": null, "job": null, "time": null}, {"id": "submit-file", "kind": "log", "name": "submit file", "value": null, "host": "submit host", "who": "user", "why": "The submit file, or the one that your tool generates", "command": null, "config": null, "undo": null, "job": null, "time": null}], "progress": [], "unexplained": [{"text": "ERROR: the tape robot refused cartridge 7", "count": 1}], "reminders": [], "warnings": [], "reply": "The job''s event log will show how it ended, and its error output why.\n\nThis line looks relevant, but does not settle it:\n\n  ERROR: the tape robot refused cartridge 7\n\nPlease send, from the submit host:\n\n1. The job''s event log (the file named by \"log =\" in the submit file), which\n   shows each start and how it ended.\n\n2. The end of the job''s error output (the file named by \"error =\" in the\n   submit file).\n\n3. The submit file, or the one that your tool generates.\n\nLogs can hold secrets: look them over before you post them in public.\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'2026-12-25 10:16:50.597065');
INSERT INTO "diagnoses" VALUES('0663729bbb1ea576d284dbf8',2,'{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}, {"id": "2", "message": 2, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'2026-12-25 10:16:50.754623');
INSERT INTO "diagnoses" VALUES('0663729bbd1b7a4ddad2b77c',3,'{"verdict": "diagnosed", "summary": "The tape robot is jammed.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": [], "hosts": [], "execute_hosts": []}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [], "causes": [{"id": "site-the-tape-robot-is-jammed-ed83", "category": "job-executable", "confidence": "high", "title": "The tape robot is jammed", "explanation": "It could not fetch the file.", "references": [], "fix": [{"who": "user", "text": "Submit again.", "command": null}], "evidence": [{"text": "ERROR: the tape robot refused cartridge 7", "log": null, "part": "1", "line": 3, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The tape robot is jammed.\n\n  ERROR: the tape robot refused cartridge 7\n\nIt could not fetch the file.\n\nSubmit again.\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'2026-12-25 10:16:50.794089');
INSERT INTO "drafts" VALUES('0663729bbd1b7a4ddad2b77c',3,'We are looking into it.','sam','2026-12-25 10:16:50.822423');
INSERT INTO "feedback" VALUES('0663729bbb1ea576d284dbf8','memory-limit-exceeded',1,'Seen in the log.','sam','2026-12-25 10:16:50.618421');
INSERT INTO "incidents" VALUES('0663729bbf26eb509e1505ba','The tape robot is down',NULL,NULL,'2026-12-25 10:16:50.679532','2026-12-25 10:16:50.679532',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "login_failures" VALUES('bd11d7d39437d374f55866a151ba0d13c267940f8a7c10d54b2924beab873df1','2026-12-25 10:16:50.977162',0);
INSERT INTO "login_failures" VALUES('26d80731c9245a626218dfe96a1291823090329e1507b920c59553342825d4f4','2026-12-25 10:16:50.977162',0);
INSERT INTO "logins" VALUES('6f88261cd5fb60986385b89f21b51b1d73f0ace353c48381e0581b32db59a0b6','sam',0,'2027-01-08 10:16:51.168044');
INSERT INTO "memberships" VALUES('0663729bbf26eb509e1505ba','0663729bbd1b7a4ddad2b77c',1,1,NULL);
INSERT INTO "messages" VALUES('0663729bb9680dddccf4c162','0663729bb95ccf37565cc666',0,1,'forge','2a2fc52f417473fa1a389b8e81e1ecf28c12f44e6aa7f8740091ef19bf247509','cfe5ea30eb3fc6b3b7d080fbf4fd0c06c8dc6860273952ee2970843271e40947 e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','text','requester',0,'grace',NULL,'2026-12-25 10:15:50.265300',241,'[]','[]','[]',0,0,NULL);
INSERT INTO "messages" VALUES('0663729bbacb3b94b9f94db4','0663729bb95ccf37565cc666',1,1,'forge','748833855115738c549584f088eb780a2c289562b728158dc80d04ff5ff94507','','text','us',0,NULL,NULL,'2026-12-25 10:16:50.394726',926,'[]','[]','[]',0,0,NULL);
INSERT INTO "messages" VALUES('0663729bbb2658238d198e74','0663729bbb1ea576d284dbf8',0,1,'help','d448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4','43c68986c21f4bbe9c2349f86a7a85d68c0eb39116911ec3c7c49c843de93025','mail','requester',0,'ada@example.org','My job','2026-12-25 10:16:50.416596',1130,'[]','[]','[]',0,0,NULL);
INSERT INTO "messages" VALUES('0663729bbce8c3918112838a','0663729bbb1ea576d284dbf8',1,1,'help','26f8b66bb926fa63c3b118e04b5754ccb116b89b9a961636d3363792221948d4','','text','us',0,NULL,NULL,'2026-12-25 10:16:50.533846',868,'[]','[]','["d448623a95ee9390fcead20fc94237ed896c23744393dfc6315d4b98af46b6e4"]',0,0,NULL);
INSERT INTO "messages" VALUES('0663729bbd2003c7b4b4e144','0663729bbd1b7a4ddad2b77c',0,1,'api','0663729bbd1cf45dc7cf5039','bf09104003c2d74e6d0ec9bdc0f8924829a92b0db40207972cc03c7300846c30','text','requester',0,NULL,NULL,'2026-12-25 10:16:50.547707',64,'[]','[]','[]',0,0,NULL);
INSERT INTO "mutes" VALUES('0663729bbe4dc9cd1ae789c5','memory-limit-exceeded','api',NULL,'sam');
INSERT INTO "replies" VALUES('0663729bba6776c6e73806cf','0663729bb95ccf37565cc666',1,'forge','reply',1,NULL,'grace',NULL,'{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": [], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'["cause memory-limit-exceeded", "detail 0 memory-limit-exceeded high"]','sent',NULL,NULL,'2','2026-12-25 10:16:50.369449',1,'2026-12-25 10:16:50.391707','2026-12-25 10:16:50.394726');
INSERT INTO "replies" VALUES('0663729bbbc94b8cc794196f','0663729bbb1ea576d284dbf8',1,'help','reply',1,NULL,'ada@example.org','0663729bbb2658238d198e74','{"verdict": "diagnosed", "summary": "The job used more memory than it requested.", "context": {"versions": [], "platforms": [], "universe": null, "jobs": ["812.0"], "hosts": ["node5.example.org"], "execute_hosts": ["node5.example.org"]}, "parts": [{"id": "1", "message": 1, "name": null}], "excerpts": [{"log": "UserLog", "part": "1", "first_line": 3, "last_line": 5, "records": 1}], "causes": [{"id": "memory-limit-exceeded", "category": "job-memory", "confidence": "high", "title": "The job used more memory than it requested", "explanation": "The execute host stops a job when all its processes together pass the slot''s memory, which request_memory sets. Usage is only sampled, so the figure that HTCondor reports can be well below the peak.", "references": ["src/condor_starter.V6.1/vanilla_proc.cpp", "src/condor_starter.V6.1/docker_proc.cpp", "docs/users-manual/automatic-job-management.rst"], "fix": [{"who": "user", "text": "Ask for more than the job''s peak. Use your own figure in place of this one:", "command": "request_memory = 8GB"}, {"who": "user", "text": "For a job that is held, set the new amount in MB and release it:", "command": "condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"}, {"who": "user", "text": "If only a few jobs need more, keep the request low and let those run again with more:", "command": "retry_request_memory = 16GB"}], "evidence": [{"text": "Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.", "log": "UserLog", "part": "1", "line": 4, "note": null, "is_prose": false}, {"text": "Code 34 Subcode 0", "log": "UserLog", "part": "1", "line": 5, "note": null, "is_prose": false}]}], "requests": [], "progress": [], "unexplained": [], "reminders": [], "warnings": ["core.bin was skipped: it is binary, not text."], "reply": "The job used more memory than it requested.\n\n  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.\n  Code 34 Subcode 0\n\nThe execute host stops a job when all its processes together pass the\nslot''s memory, which request_memory sets. Usage is only sampled, so the\nfigure that HTCondor reports can be well below the peak.\n\nWhat you can do:\n\n1. Ask for more than the job''s peak. Use your own figure in place of this one:\n     request_memory = 8GB\n\n2. For a job that is held, set the new amount in MB and release it:\n     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0\n\n3. If only a few jobs need more, keep the request low and let those run again\n   with more:\n     retry_request_memory = 16GB\n", "schema": 1, "engine_version": "0.1.0"}',NULL,'["cause memory-limit-exceeded", "detail 0 memory-limit-exceeded high"]','sent',NULL,NULL,'<0663729bbbc94b8cc794196f@condor-desk.invalid>','2026-12-25 10:16:50.460268',1,'2026-12-25 10:16:50.477112','2026-12-25 10:16:50.533846');
INSERT INTO "rule_examples" VALUES('site-the-tape-robot-is-jammed-ed83','0663729bbd1b7a4ddad2b77c','ERROR: the tape robot refused cartridge 7');
INSERT INTO "search_texts" VALUES(1,'0663729bb95ccf37565cc666','my job 0663729bb95ccf37565cc666 1 grac 812 0 node5 exampl org the job used mor memory than it request error from slot1 2 node5 exampl org job has gon over memory limit of 1024 megabyt peak usag 1311 megabyt cod 34 subcod 0 my job 812 0 keep going on hold its log say 12 812 0 0 2026 2 3 10 15 7 job was held error from slot1 2 node5 exampl org job has gon over memory limit of 1024 megabyt peak usag 1311 megabyt cod 34 subcod 0');
INSERT INTO "search_texts" VALUES(4,'0663729bbb1ea576d284dbf8','my job 0663729bbb1ea576d284dbf8 ada exampl org 812 0 node5 exampl org the job used mor memory than it request error from slot1 2 node5 exampl org job has gon over memory limit of 1024 megabyt peak usag 1311 megabyt cod 34 subcod 0 my job 812 0 keep going on hold its log say 12 812 0 0 2026 2 3 10 15 7 job was held error from slot1 2 node5 exampl org job has gon over memory limit of 1024 megabyt peak usag 1311 megabyt cod 34 subcod 0 the job used mor memory than it request error from slot1 2 node5 exampl org job has gon over memory limit of 1024 megabyt peak usag 1311 megabyt cod 34 subcod 0 the execut host stop a job when all its process together pass the slot s memory which request memory set usag is only sampl so the figur that htcondor report can be well below the peak what you can do 1 ask for mor than the job s peak use your own figur in plac of thi one request memory 8gb 2 for a job that is held set the new amount in mb and releas it condor qedit 812 0 requestmemory 8192 condor releas 812 0 3 if only a few job need mor keep the request low and let thos run again with mor retry request memory 16gb thi is an automatic reply from condor desk and it can be wrong a person will read your answer');
INSERT INTO "search_texts" VALUES(5,'0663729bbd1b7a4ddad2b77c','tap robot 0663729bbd1b7a4ddad2b77c the tap robot is jamm error the tap robot refus cartridg 7 zoe s job fail');
INSERT INTO "taught_rules" VALUES('site-the-tape-robot-is-jammed-ed83','ERROR: the tape robot refused cartridge',0,'job-executable','The tape robot is jammed','It could not fetch the file.','Submit again.','sam','2026-12-25 10:16:50.630001');
INSERT INTO "tickets" VALUES('0663729bb95ccf37565cc666','forge','1',NULL,'My job','grace',NULL,0,0,'waiting',1167,1,NULL,'ready',NULL,'[]',1,'diagnosed','memory-limit-exceeded','job-memory','high',1,'This is the first reply on the ticket.','2026-12-25 10:15:50.265300','2026-12-25 10:16:50.394726','2026-12-25 10:16:50.394726','2026-12-25 10:16:50.394726');
INSERT INTO "tickets" VALUES('0663729bbb1ea576d284dbf8','help',NULL,NULL,'My job','ada@example.org',NULL,0,0,'waiting',1998,2,NULL,'ready',NULL,'[]',2,'diagnosed','memory-limit-exceeded','job-memory','high',0,'The requester''s last message has been answered.','2026-12-25 10:16:50.416596','2026-12-25 10:16:50.754799','2026-12-25 10:16:50.533846','2026-12-25 10:16:50.533846');
INSERT INTO "tickets" VALUES('0663729bbd1b7a4ddad2b77c','api',NULL,NULL,'Tape� ''robot''',NULL,NULL,0,0,'needs-us',64,3,2,'ready',NULL,'[]',3,'diagnosed','site-the-tape-robot-is-jammed-ed83','job-executable','high',0,'The ticket did not come by a channel that can send.','2026-12-25 10:16:50.546893','2026-12-25 10:16:50.794196','2026-12-25 10:16:50.547707',NULL);
INSERT INTO "tokens" VALUES('portal','3a8159b3783ea41a0580379e83273960eab11d00d37a4d32527928a2e54f2f48','["admin"]','2026-12-25 10:16:51.174277',NULL,0);
INSERT INTO "tombstones" VALUES('2cf6757cf221d878387ee05486a243b6833aa8897b07f356e642ae9d8749cfa6','2026-12-25 10:16:50.564210',NULL);
INSERT INTO "traits" VALUES('0663729bb95ccf37565cc666','d89dd9ec157f67a7f5e007c1','cause','memory-limit-exceeded','2026-12-25 10:15:50.265300');
INSERT INTO "traits" VALUES('0663729bb95ccf37565cc666','107249538326155f6d8d97f8','evidence','Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.','2026-12-25 10:15:50.265300');
INSERT INTO "traits" VALUES('0663729bb95ccf37565cc666','7a2233613eafec82b17f622b','evidence','Code 34 Subcode 0','2026-12-25 10:15:50.265300');
INSERT INTO "traits" VALUES('0663729bb95ccf37565cc666','7233e96f72cefc761ae5a1fb','host','node5.example.org','2026-12-25 10:15:50.265300');
INSERT INTO "traits" VALUES('0663729bbb1ea576d284dbf8','d89dd9ec157f67a7f5e007c1','cause','memory-limit-exceeded','2026-12-25 10:16:50.416596');
INSERT INTO "traits" VALUES('0663729bbb1ea576d284dbf8','107249538326155f6d8d97f8','evidence','Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes.','2026-12-25 10:16:50.416596');
INSERT INTO "traits" VALUES('0663729bbb1ea576d284dbf8','7a2233613eafec82b17f622b','evidence','Code 34 Subcode 0','2026-12-25 10:16:50.416596');
INSERT INTO "traits" VALUES('0663729bbb1ea576d284dbf8','7233e96f72cefc761ae5a1fb','host','node5.example.org','2026-12-25 10:16:50.416596');
INSERT INTO "traits" VALUES('0663729bbd1b7a4ddad2b77c','0cbe3dcfb8f7a643faf77452','cause','site-the-tape-robot-is-jammed-ed83','2026-12-25 10:16:50.547707');
INSERT INTO "traits" VALUES('0663729bbd1b7a4ddad2b77c','f09c8363cf63cdfa778d0f42','evidence','ERROR: the tape robot refused cartridge 7','2026-12-25 10:16:50.547707');
INSERT INTO "transcripts" VALUES('0663729bb95ccf37565cc666',NULL,'[{"message_id": "0663729bb9680dddccf4c162", "position": 0, "part": "1", "name": null, "length": 6, "lines": [[1, "My job 812.0 keeps going on hold. Its log says:"], [2, ""], [3, "012 (812.000.000) 2026-02-03 10:15:07 Job was held."], [4, "\tError from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [5, "\tCode 34 Subcode 0"], [6, "..."]]}]',NULL);
INSERT INTO "transcripts" VALUES('0663729bbb1ea576d284dbf8',NULL,'[{"message_id": "0663729bbb2658238d198e74", "position": 0, "part": "1", "name": null, "length": 6, "lines": [[1, "My job 812.0 keeps going on hold. Its log says:"], [2, ""], [3, "012 (812.000.000) 2026-02-03 10:15:07 Job was held."], [4, "\tError from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [5, "\tCode 34 Subcode 0"], [6, "..."]]}, {"message_id": "0663729bbce8c3918112838a", "position": 0, "part": "2", "name": null, "length": 23, "lines": [[1, "The job used more memory than it requested."], [2, ""], [3, "  Error from slot1_2@node5.example.org: Job has gone over memory limit of 1024 megabytes. Peak usage: 1311 megabytes."], [4, "  Code 34 Subcode 0"], [5, ""], [6, "The execute host stops a job when all its processes together pass the"], [7, "slot''s memory, which request_memory sets. Usage is only sampled, so the"], [8, "figure that HTCondor reports can be well below the peak."], [9, ""], [10, "What you can do:"], [11, ""], [12, "1. Ask for more than the job''s peak. Use your own figure in place of this one:"], [13, "     request_memory = 8GB"], [14, ""], [15, "2. For a job that is held, set the new amount in MB and release it:"], [16, "     condor_qedit 812.0 RequestMemory 8192 && condor_release 812.0"], [17, ""], [18, "3. If only a few jobs need more, keep the request low and let those run again"], [19, "   with more:"], [20, "     retry_request_memory = 16GB"], [21, ""], [22, "This is an automatic reply from Condor Desk, and it can be wrong. A person"], [23, "will read your answer."]]}]',NULL);
INSERT INTO "transcripts" VALUES('0663729bbd1b7a4ddad2b77c',NULL,'[{"message_id": "0663729bbd2003c7b4b4e144", "position": 0, "part": "1", "name": null, "length": 3, "lines": [[1, "Zo\u00eb''s job fails \u2639"], [2, ""], [3, "ERROR: the tape robot refused cartridge 7"]]}]',NULL);
INSERT INTO "users" VALUES('sam','scrypt:32768:8:1$P1h4qvxnDSe5xOWd$98a6d2356081a56bb288d366f8e003e6f310b8a3c922185a1ae5ae7d92f31a2404f4b0038673b884ee0779e722a8cb9f4ff077880e38d1e3ff0763d75d049589','2026-12-25 10:16:50.974147');
INSERT INTO "work" VALUES('d2681591823e946c9f41cf80','poll','forge','channels:forge','forge',NULL,1,0,0,0,NULL,'2026-12-25 10:17:20.278726',NULL,NULL,NULL);
INSERT INTO "work" VALUES('18058ead836886b3624a573c','poll','help','channels:help','help',NULL,1,0,0,0,NULL,'2026-12-25 10:17:20.290795',NULL,NULL,NULL);
