CREATE TABLE `checkpoints` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`execution_id` integer NOT NULL,
	`checkpoint` integer NOT NULL,
	`file` text NOT NULL,
	`digest` text NOT NULL,
	`tensors` text,
	`metrics` text NOT NULL,
	FOREIGN KEY (`execution_id`) REFERENCES `executions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `checkpoints_by_execution` ON `checkpoints` (`execution_id`);--> statement-breakpoint
CREATE TABLE `executions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`invocation_id` integer NOT NULL,
	`identity` text NOT NULL,
	`recipe` text NOT NULL,
	`pretrain_seed` integer NOT NULL,
	`finetune_seed` integer,
	`parent_id` integer,
	`resumes_id` integer,
	`revision` text NOT NULL,
	`command` text NOT NULL,
	`device` text NOT NULL,
	`device_count` integer NOT NULL,
	`gpus` text NOT NULL,
	`folder` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`invocation_id`) REFERENCES `invocations`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`recipe`) REFERENCES `recipes`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `executions_by_identity` ON `executions` (`identity`);--> statement-breakpoint
CREATE TABLE `figures` (
	`execution_id` integer NOT NULL,
	`name` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`execution_id`, `name`),
	FOREIGN KEY (`execution_id`) REFERENCES `executions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `imported_rows` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`import_id` integer NOT NULL,
	`run_key` text NOT NULL,
	`run_id` text,
	`file` text NOT NULL,
	`line` integer NOT NULL,
	`file_key` text NOT NULL,
	`track` text,
	`protocol` text,
	`arm` text NOT NULL,
	`checkpoint` integer,
	`pretrain_seed` integer,
	`finetune_seed` integer,
	`status` text NOT NULL,
	`metrics` text NOT NULL,
	`steps` text NOT NULL,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `imported_rows_by_import` ON `imported_rows` (`import_id`);--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`token` text NOT NULL,
	`study` text NOT NULL,
	`imported_at` integer NOT NULL,
	`files` text NOT NULL,
	`metrics` text NOT NULL,
	`is_simulated` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `invocations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`plan_id` integer NOT NULL,
	`token` text NOT NULL,
	`started_at` integer NOT NULL,
	`executor` text NOT NULL,
	`git_commit` text,
	`is_dirty` integer,
	`versions` text NOT NULL,
	`data_folder` text,
	`host` text NOT NULL,
	`user` text NOT NULL,
	FOREIGN KEY (`plan_id`) REFERENCES `plans`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `metrics` (
	`execution_id` integer NOT NULL,
	`name` text NOT NULL,
	`value` real NOT NULL,
	PRIMARY KEY(`execution_id`, `name`),
	FOREIGN KEY (`execution_id`) REFERENCES `executions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `outcomes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`execution_id` integer NOT NULL,
	`status` text NOT NULL,
	`cause` text,
	`is_void` integer NOT NULL,
	`exit_code` integer,
	`started_at` integer,
	`ended_at` integer NOT NULL,
	`peak_memory` integer,
	`planned_steps` integer,
	`phases` integer NOT NULL,
	`versions` text NOT NULL,
	`host` text,
	FOREIGN KEY (`execution_id`) REFERENCES `executions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outcomes_execution_id_unique` ON `outcomes` (`execution_id`);--> statement-breakpoint
CREATE TABLE `plans` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`digest` text NOT NULL,
	`study` text NOT NULL,
	`profile` text NOT NULL,
	`design` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `plans_digest_unique` ON `plans` (`digest`);--> statement-breakpoint
CREATE TABLE `recipes` (
	`hash` text PRIMARY KEY NOT NULL,
	`stage` text NOT NULL,
	`settings` text NOT NULL,
	`data_fingerprint` text NOT NULL,
	`revision` text NOT NULL,
	`parent` text,
	`checkpoints` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `slots` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`plan_id` integer NOT NULL,
	`identity` text NOT NULL,
	`recipe` text NOT NULL,
	`stage` text NOT NULL,
	`track` text NOT NULL,
	`arm` text NOT NULL,
	`protocol` text,
	`checkpoint` integer,
	`pretrain_seed` integer NOT NULL,
	`finetune_seed` integer,
	FOREIGN KEY (`plan_id`) REFERENCES `plans`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`recipe`) REFERENCES `recipes`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `slots_by_plan` ON `slots` (`plan_id`,`identity`);--> statement-breakpoint
CREATE TABLE `steps` (
	`execution_id` integer NOT NULL,
	`step` integer NOT NULL,
	`time` integer NOT NULL,
	`step_values` text NOT NULL,
	PRIMARY KEY(`execution_id`, `step`),
	FOREIGN KEY (`execution_id`) REFERENCES `executions`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `withdrawals` (
	`import_id` integer PRIMARY KEY NOT NULL,
	`withdrawn_at` integer NOT NULL,
	`reason` text NOT NULL,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);--> statement-breakpoint
CREATE TRIGGER `checkpoints_no_update` BEFORE UPDATE ON `checkpoints` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `checkpoints_no_delete` BEFORE DELETE ON `checkpoints` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `executions_no_update` BEFORE UPDATE ON `executions` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `executions_no_delete` BEFORE DELETE ON `executions` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `figures_no_update` BEFORE UPDATE ON `figures` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `figures_no_delete` BEFORE DELETE ON `figures` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `imported_rows_no_update` BEFORE UPDATE ON `imported_rows` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `imported_rows_no_delete` BEFORE DELETE ON `imported_rows` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `imports_no_update` BEFORE UPDATE ON `imports` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `imports_no_delete` BEFORE DELETE ON `imports` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `invocations_no_update` BEFORE UPDATE ON `invocations` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `invocations_no_delete` BEFORE DELETE ON `invocations` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `metrics_no_update` BEFORE UPDATE ON `metrics` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `metrics_no_delete` BEFORE DELETE ON `metrics` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `outcomes_no_update` BEFORE UPDATE ON `outcomes` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `outcomes_no_delete` BEFORE DELETE ON `outcomes` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `plans_no_update` BEFORE UPDATE ON `plans` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `plans_no_delete` BEFORE DELETE ON `plans` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `recipes_no_update` BEFORE UPDATE ON `recipes` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `recipes_no_delete` BEFORE DELETE ON `recipes` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `slots_no_update` BEFORE UPDATE ON `slots` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `slots_no_delete` BEFORE DELETE ON `slots` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `steps_no_update` BEFORE UPDATE ON `steps` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `steps_no_delete` BEFORE DELETE ON `steps` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `withdrawals_no_update` BEFORE UPDATE ON `withdrawals` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;--> statement-breakpoint
CREATE TRIGGER `withdrawals_no_delete` BEFORE DELETE ON `withdrawals` BEGIN SELECT RAISE(ABORT, 'Records are append-only.'); END;
