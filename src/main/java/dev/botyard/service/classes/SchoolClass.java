package dev.botyard.service.classes;

import java.time.Instant;
import java.util.UUID;

/** A class as its teacher sees it, with how many pupils and contests it has. */
public record SchoolClass(
        long rowId, UUID id, long teacherId, String name, Instant createdAt, long pupils, long contests) {}
